from itertools import combinations


def longest_break(days: str, leave: int) -> int:
    runs = [days[i:j] for i, j in combinations(range(len(days) + 1), 2)]
    return max(
        (
            len(run)
            for run in runs
            if "!" not in run and run.count("w") + run.count("h") / 2 <= leave
        ),
        default=0,
    )
