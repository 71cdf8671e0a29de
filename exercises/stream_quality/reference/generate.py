from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "best_bitrates",
            rng.choices(range(1, 8), k=rng.randint(1, 12)),
            rng.choice([0, 0, 1, 2, 5]),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "best_bitrates",
            [1_000 + 3 * min(i, size - i) + rng.randrange(500) for i in range(size)],
            2,
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_forecast", sized(rng, 200_000)
