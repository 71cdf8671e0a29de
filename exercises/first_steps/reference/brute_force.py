def floors_travelled(start: int, end: int) -> int:
    return len(range(start, end)) + len(range(end, start))
