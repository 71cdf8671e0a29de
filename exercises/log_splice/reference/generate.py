from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    stamps = sorted(rng.choices(range(20), k=rng.randint(1, 10)))
    stamps[rng.randrange(len(stamps))] = rng.randrange(20)
    return [("count_cuts", stamps, rng.randint(1, len(stamps)))]


def sized(rng: Random, size: int) -> list[Call]:
    half = size // 2
    stamps = [4 * i + rng.randrange(4) for i in range(half)]
    stamps += [half + 4 * i + rng.randrange(4) for i in range(size - half)]
    return [("count_cuts", stamps, size - size // 8)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "clock_set_back_once", sized(rng, 300_000)
