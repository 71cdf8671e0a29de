def overtime_totals(minutes: list[int], standard: int, periods: list[list[int]]) -> list[int]:
    assert 1 <= len(minutes) <= 300_000 and len(periods) <= 100_000
    assert 0 <= standard <= 1_440 and all(0 <= day <= 1_440 for day in minutes)
    assert all(len(p) == 2 and 0 <= p[0] <= p[1] < len(minutes) for p in periods)
    before = [0]
    for day in minutes:
        before.append(before[-1] + max(0, day - standard))
    return [before[last + 1] - before[first] for first, last in periods]
