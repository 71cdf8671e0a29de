from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(1, 7)
    eats = [[a, b] for a, b in permutations(range(n), 2) if rng.random() < 0.3]
    foods = Counter(a for a, _ in eats)
    return [
        (
            "collapse_seasons",
            [max(0, foods[i] - rng.randint(0, 1)) for i in range(n)],
            eats,
            rng.sample(range(n), rng.randint(0, min(n, 2))),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    return [
        (
            "collapse_seasons",
            [0] + [1] * (size - 1),
            [[i, i - 1] for i in range(size - 1, 0, -1)],
            [0],
        )
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_chain", sized(rng, 100_000)
