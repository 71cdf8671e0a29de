from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    calls: list[Call] = [("new", rng.choice([1, 25, 50, 75, 100, rng.randint(1, 100)]))]
    return calls + [("record", rng.randint(0, 12)) for _ in range(rng.randint(1, 12))]


def sized(rng: Random, size: int) -> list[Call]:
    calls: list[Call] = [("new", 70)]
    return calls + [("record", rng.randint(0, 1_000_000)) for _ in range(size)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_record", sized(rng, 110_000)
