from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "steady_passages",
            rng.choices(range(1, 7), k=rng.randint(1, 12)),
            rng.randint(0, 5),
            rng.randint(1, 4),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "steady_passages",
            [1 + 2 * i + rng.randrange(9) for i in range(size)],
            size * 7 // 4,
            size // 16,
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "slow_acceleration", sized(rng, 200_000)
