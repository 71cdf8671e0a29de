from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "price_calendar",
            [
                [*sorted(rng.sample(range(12), 2)), rng.randint(1, 3)]
                for _ in range(rng.randint(0, 6))
            ],
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    starts = rng.sample(range(10 * size), size)
    return [
        (
            "price_calendar",
            [
                [start, start + rng.randint(4 * size, 6 * size), rng.randint(1, 1_000)]
                for start in starts
            ],
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "heavily_overlapping", sized(rng, 50_000)
