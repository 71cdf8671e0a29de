from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    height, width = rng.randint(1, 4), rng.randint(1, 4)
    grid = [[rng.randint(0, 4) for _ in range(width)] for _ in range(height)]
    row, col = rng.randint(0, height - 1), rng.randint(0, width - 1)
    grid[row][col] = rng.randint(1, 4)
    return [("year_covered", grid, row, col)]


def sized(rng: Random, size: int) -> list[Call]:
    side = min(size, 350)
    return [
        (
            "year_covered",
            [[rng.randint(1, 1000) for _ in range(side)] for _ in range(side)],
            side // 2,
            side // 2,
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "whole_cliff", sized(rng, 350)
