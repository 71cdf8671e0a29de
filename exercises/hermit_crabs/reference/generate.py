from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "most_housed",
            [rng.randint(1, 8) for _ in range(rng.randint(0, 6))],
            [rng.randint(1, 12) for _ in range(rng.randint(0, 6))],
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "most_housed",
            rng.choices(range(1, 600_000), k=size),
            rng.choices(range(1, 1_000_000), k=size),
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "whole_beach", sized(rng, 150_000)
