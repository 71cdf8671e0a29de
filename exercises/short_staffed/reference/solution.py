from collections import Counter


def thin_cover(shifts: list[list[int]], opens: int, closes: int, needed: int) -> list[list[int]]:
    assert len(shifts) <= 10_000 and 1 <= needed <= 10_000 and 0 <= opens < closes <= 10**9
    assert all(len(shift) == 2 and 0 <= shift[0] < shift[1] <= 10**9 for shift in shifts)
    changes = Counter({opens: 0, closes: 0})
    for start, end in shifts:
        changes[start] += 1
        changes[end] -= 1
    times = sorted(changes)
    holes: list[list[int]] = []
    on_duty = 0
    for index, time in enumerate(times):
        on_duty += changes[time]
        if opens <= time < closes and on_duty < needed:
            if holes and holes[-1][1] == time:
                holes[-1][1] = times[index + 1]
            else:
                holes.append([time, times[index + 1]])
    return holes
