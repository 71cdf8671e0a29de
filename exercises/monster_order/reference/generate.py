from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(0, 5)
    return [
        (
            "least_health",
            [rng.randint(0, 9) for _ in range(n)],
            [rng.randint(0, 9) for _ in range(n)],
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        ("least_health", rng.choices(range(10**6), k=size), rng.choices(range(800_000), k=size))
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "crowded_arena", sized(rng, 100_000)
