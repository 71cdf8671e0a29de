from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(1, 8)
    return [
        (
            "best_cairns",
            [rng.randint(1, 9) for _ in range(n)],
            [rng.randint(1, 9) for _ in range(n)],
            rng.randint(1, 4),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "best_cairns",
            rng.choices(range(1, min(size, 2000)), k=size),
            rng.choices(range(1, 1001), k=size),
            max(1, size // 2000),
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_ridge", sized(rng, 60_000)
