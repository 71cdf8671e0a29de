Interval = tuple[int, int]


def free_slots(busy: list[Interval], day: Interval, shortest: int) -> list[Interval]:
    """Return the free slots of day that last at least shortest minutes."""
    raise NotImplementedError
