from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "final_weights",
            [rng.randint(1, 5) for _ in range(rng.randint(1, 6))],
            [rng.randint(1, 4) for _ in range(rng.randint(0, 9))],
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "final_weights",
            [rng.randint(1, 1000) for _ in range(size)],
            [rng.randint(1, 1000) for _ in range(size)],
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "huge_colony", sized(rng, 150_000)
