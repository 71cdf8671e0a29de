def floors_travelled(start: int, end: int) -> int:
    assert -20 <= start <= 200 and -20 <= end <= 200
    return abs(end - start)
