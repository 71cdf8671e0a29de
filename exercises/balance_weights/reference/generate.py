from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "lightest_loads",
            [rng.randint(1, 9) for _ in range(rng.randint(1, 7))],
            rng.randint(1, 20),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [("lightest_loads", [rng.randint(10**6, 10**9) for _ in range(size)], size)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "full_box", sized(rng, 100_000)
