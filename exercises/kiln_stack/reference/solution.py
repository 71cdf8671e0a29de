from heapq import heappop, heappush


def tallest_stack(weights: list[int], strengths: list[int]) -> int:
    assert len(weights) == len(strengths) <= 150_000
    assert all(1 <= value <= 10_000 for value in weights) and all(
        0 <= value <= 10**9 for value in strengths
    )
    chosen: list[int] = []  # Negated weights, so that the heaviest is on top.
    total = 0
    for i in sorted(range(len(weights)), key=lambda i: weights[i] + strengths[i]):
        heappush(chosen, -weights[i])
        total += weights[i]
        if total > weights[i] + strengths[i]:
            total += heappop(chosen)
    return len(chosen)
