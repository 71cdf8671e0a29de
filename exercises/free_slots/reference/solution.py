Interval = tuple[int, int]


def free_slots(busy: list[Interval], day: Interval, shortest: int) -> list[Interval]:
    free_from, day_end = day
    gaps = []
    for start, end in sorted(busy):
        if start < end:
            gaps.append((free_from, min(start, day_end)))
            free_from = max(free_from, end)
    gaps.append((free_from, day_end))
    # Overlaps and the edges of the day leave gaps of no length, or of less.
    return [(start, end) for start, end in gaps if end - start >= max(shortest, 1)]
