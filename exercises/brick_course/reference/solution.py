from itertools import accumulate

MODULUS = 1_000_000_007


def count_courses(below: list[int], sizes: list[int], lap: int) -> int:
    width = sum(below)
    assert below and min(below) >= 1 and width <= 10_000 and 1 <= lap <= 100
    assert 1 <= len(sizes) == len(set(sizes)) <= 10 and all(1 <= value <= 100 for value in sizes)
    allowed = [True] * (width + 1)
    for joint in accumulate(below[:-1]):
        for position in range(max(1, joint - lap + 1), min(width, joint + lap)):
            allowed[position] = False
    ways = [1] + [0] * width
    for end in range(1, width + 1):
        if allowed[end]:
            ways[end] = sum(ways[end - size] for size in sizes if size <= end) % MODULUS
    return ways[width]
