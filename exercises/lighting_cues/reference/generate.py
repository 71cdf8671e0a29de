from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    shift = rng.choice([0, 3, 7])
    return [("spotlight_runs", [rng.randrange(8) << shift for _ in range(rng.randint(0, 12))])]


def sized(rng: Random, size: int) -> list[Call]:
    return [("spotlight_runs", [rng.randrange(8) << 7 for _ in range(size)])]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_show", sized(rng, 200_000)
