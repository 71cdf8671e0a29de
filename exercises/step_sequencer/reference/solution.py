def nudge(pattern: int, steps: int, delay: int) -> int:
    assert 0 <= pattern <= 65_535 and 1 <= steps <= 16 and abs(delay) <= 10**6
    mask = (1 << steps) - 1
    bar = pattern & mask
    shift = delay % steps
    rotated = (bar << shift | bar >> (steps - shift)) & mask
    return (pattern & ~mask) | rotated
