from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "narrowest_box",
            rng.choices(range(1, 8), k=rng.randint(1, 8)),
            rng.randint(1, 5),
            rng.choice([0, 1, 2, 9]),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [("narrowest_box", rng.choices(range(500, 1_001), k=size), 3, 40)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_text_in_few_lines", sized(rng, 50_000)
