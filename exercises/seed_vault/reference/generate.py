from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [("jar_depths", [rng.randint(0, 9) for _ in range(rng.randint(0, 12))])]


def sized(rng: Random, size: int) -> list[Call]:
    return [("jar_depths", [3 * i + rng.randint(0, 5) for i in range(size)])]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "nearly_sorted", sized(rng, 150_000)
    yield (
        1,
        "closing_in_from_both_ends",
        [("jar_depths", [i if i % 2 else 900_000 - i for i in range(150_000)])],
    )
