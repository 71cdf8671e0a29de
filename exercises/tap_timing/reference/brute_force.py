from __future__ import annotations


def tap_offsets(notes: list[int], taps: list[int], slack: int) -> list[int | None]:
    free = set(taps)
    offsets: list[int | None] = []
    for note in notes:
        near = [tap for tap in free if abs(tap - note) <= slack]
        offsets.append(min(near) - note if near else None)
        if near:
            free.remove(min(near))
    return offsets
