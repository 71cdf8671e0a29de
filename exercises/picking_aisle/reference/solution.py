from itertools import accumulate


def walking_costs(gaps: list[int], picks: list[int]) -> list[int]:
    assert 1 <= len(picks) == len(gaps) + 1 <= 200_000
    assert all(1 <= gap <= 100 for gap in gaps)
    assert all(0 <= count <= 100 for count in picks)
    positions = [0, *accumulate(gaps)]
    cost = sum(positions[bay] * count for bay, count in enumerate(picks))
    costs = [2 * cost]
    behind, total = 0, sum(picks)
    for bay, gap in enumerate(gaps):
        behind += picks[bay]
        cost += gap * (behind - (total - behind))
        costs.append(2 * cost)
    return costs
