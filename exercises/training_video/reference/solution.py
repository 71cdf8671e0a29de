def watch_progress(plays: list[list[int]], length: int) -> list[int]:
    assert 1 <= length <= 10**9 and len(plays) <= 10_000
    assert all(len(play) == 2 and 0 <= play[0] < play[1] <= length for play in plays)
    watched = reached = resume = 0
    for start, end in sorted(plays):
        watched += max(0, end - max(start, reached))
        reached = max(reached, end)
        if start <= resume:
            resume = reached
    return [watched, resume]
