from itertools import combinations


def steady_passages(tempos: list[int], drift: int, shortest: int) -> int:
    runs = [tempos[i:j] for i, j in combinations(range(len(tempos) + 1), 2)]
    return sum(len(run) >= shortest and max(run) - min(run) <= drift for run in runs)
