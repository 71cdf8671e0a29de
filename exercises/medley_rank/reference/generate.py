from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    count, overlap = rng.randint(1, 8), rng.randint(0, 3)
    tracks = [overlap + rng.randint(1, 6) for _ in range(count)]
    return [("medley_length", tracks, overlap, rng.randint(1, count * (count + 1) // 2))]


def sized(rng: Random, size: int) -> list[Call]:
    return [("medley_length", rng.choices(range(60, 1_001), k=size), 12, size * size // 3)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "middle_of_a_long_list", sized(rng, 30_000)
