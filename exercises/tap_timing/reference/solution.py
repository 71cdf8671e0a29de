from __future__ import annotations


def tap_offsets(notes: list[int], taps: list[int], slack: int) -> list[int | None]:
    for times in (notes, taps):
        assert len(times) <= 10_000 and all(0 <= time <= 1_000_000 for time in times)
        assert all(times[i - 1] < times[i] for i in range(1, len(times)))
    assert 0 <= slack <= 1_000_000
    offsets: list[int | None] = []
    tap = 0
    for note in notes:
        while tap < len(taps) and taps[tap] < note - slack:
            tap += 1
        if tap < len(taps) and taps[tap] <= note + slack:
            offsets.append(taps[tap] - note)
            tap += 1
        else:
            offsets.append(None)
    return offsets
