from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(0, 7)
    return [
        (
            "tallest_stack",
            [rng.randint(1, 7) for _ in range(n)],
            [rng.randint(0, 10) for _ in range(n)],
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "tallest_stack",
            rng.choices(range(1, 10_001), k=size),
            rng.choices(range(size * 3000), k=size),
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "whole_pottery", sized(rng, 150_000)
