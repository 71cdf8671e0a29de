from itertools import combinations


def count_crews(weights: list[int], lightest: int, heaviest: int) -> int:
    return sum(lightest <= a + b <= heaviest for a, b in combinations(weights, 2))
