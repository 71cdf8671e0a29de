from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    count = rng.randint(0, 9)
    return [
        (
            "echo_times",
            [rng.randint(0, i) for i in range(count)],
            [rng.randint(1, 6) for _ in range(count)],
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "echo_times",
            [rng.randint(max(0, i - 20), i) for i in range(size - 1)],
            [rng.randint(1, 1000) for _ in range(size - 1)],
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "deep_cave", sized(rng, 100_000)
