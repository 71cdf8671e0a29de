from itertools import combinations


def count_cuts(stamps: list[int], longest: int) -> int:
    cuts = 0
    for start, end in combinations(range(len(stamps) + 1), 2):
        rest = stamps[:start] + stamps[end:]
        cuts += end - start <= longest and rest == sorted(set(rest))
    return cuts
