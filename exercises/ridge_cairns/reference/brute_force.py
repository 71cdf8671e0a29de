from itertools import combinations


def best_cairns(heights: list[int], views: list[int], step: int) -> int:
    best = 0
    for count in range(1, len(heights) + 1):
        for chosen in combinations(range(len(heights)), count):
            changes = [heights[chosen[i]] - heights[chosen[i - 1]] for i in range(1, count)]
            if all(abs(change) >= step for change in changes) and all(
                changes[i] * changes[i - 1] < 0 for i in range(1, count - 1)
            ):
                best = max(best, sum(views[i] for i in chosen))
    return best
