from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def random_pairs(rng: Random, nodes: int, count: int) -> list[list[int]]:
    return [rng.sample(range(nodes), 2) for _ in range(count if nodes > 1 else 0)]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(1, 8)
    return [
        (
            "stranded_by",
            [rng.randint(0, 9) for _ in range(n)],
            random_pairs(rng, n, rng.randint(0, 9)),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    bridges = [[i, rng.randint(max(0, i - 40), i - 1)] for i in range(1, size)]
    bridges += [[i, i - rng.randint(1, 9)] for i in range(10, size, 8)]
    rng.shuffle(bridges)
    return [("stranded_by", [rng.randint(0, 1000) for _ in range(size)], bridges)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_gorge", sized(rng, 50_000)
