from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    count = rng.randint(1, 10)
    return [("quietest_start", rng.choices(range(5), k=count), rng.randint(1, count))]


def sized(rng: Random, size: int) -> list[Call]:
    return [("quietest_start", rng.choices(range(1_001), k=size), size // 2)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_stocktake", sized(rng, 300_000)
