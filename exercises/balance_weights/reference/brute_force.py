from itertools import combinations


def lightest_loads(weights: list[int], k: int) -> list[int]:
    return sorted(
        sum(chosen)
        for count in range(1, len(weights) + 1)
        for chosen in combinations(weights, count)
    )[:k]
