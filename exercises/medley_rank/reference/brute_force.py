from itertools import combinations


def medley_length(tracks: list[int], overlap: int, rank: int) -> int:
    runs = combinations(range(len(tracks) + 1), 2)
    return sorted(sum(tracks[i:j]) - overlap * (j - i - 1) for i, j in runs)[rank - 1]
