from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    printers = [
        [rng.randint(1, 4), rng.randint(1, 3), rng.randint(0, 7)] for _ in range(rng.randint(1, 4))
    ]
    return [("finish_time", printers, rng.randint(0, 15))]


def sized(rng: Random, size: int) -> list[Call]:
    printers = [
        [rng.randint(500, 1_000), rng.randint(1, 1_000), rng.randint(0, 1_000)] for _ in range(size)
    ]
    return [("finish_time", printers, min(10**9, size**3))]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "a_billion_badges", sized(rng, 1_000)
