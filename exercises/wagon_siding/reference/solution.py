from __future__ import annotations


def siding_length(wagons: list[int], lengths: list[int]) -> int | None:
    assert len(wagons) == len(lengths) <= 10_000
    assert set(wagons) == set(range(1, len(wagons) + 1))
    assert all(1 <= length <= 100 for length in lengths)
    siding: list[tuple[int, int]] = []
    due = 1
    used = peak = 0
    for index, wagon in enumerate(wagons):
        if wagon == due:
            due += 1
        else:
            siding.append((wagon, lengths[index]))
            used += lengths[index]
            peak = max(peak, used)
        while siding and siding[-1][0] == due:
            used -= siding.pop()[1]
            due += 1
    return None if siding else peak
