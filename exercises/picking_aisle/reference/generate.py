from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    bays = rng.randint(1, 8)
    return [("walking_costs", rng.choices(range(1, 5), k=bays - 1), rng.choices(range(5), k=bays))]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        ("walking_costs", rng.choices(range(1, 101), k=size - 1), rng.choices(range(101), k=size))
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "very_long_aisle", sized(rng, 200_000)
