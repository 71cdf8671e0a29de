from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [("fair_clip", "".join(rng.choices("aabbcc.", k=rng.randint(0, 14))))]


def sized(rng: Random, size: int) -> list[Call]:
    return [("fair_clip", "".join(rng.choices("aaabbcc.", k=size)))]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "one_speaker_dominates", sized(rng, 300_000)
