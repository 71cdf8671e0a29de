from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    low = rng.randint(1, 14)
    return [
        (
            "count_crews",
            rng.choices(range(1, 9), k=rng.randint(0, 10)),
            low,
            low + rng.randint(0, 5),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [("count_crews", rng.choices(range(1, 200_001), k=size), 120_000, 290_000)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "whole_federation", sized(rng, 250_000)
