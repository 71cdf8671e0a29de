from collections.abc import Iterator
from itertools import product
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(1, 8)
    return [
        (
            "game_lengths",
            n,
            [
                [a, b]
                for a, b in product(range(n), repeat=2)
                if rng.random() < (0.35 if a > b else 0.08)
            ],
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    order = list(range(size))
    rng.shuffle(order)
    arrows = [[order[i], order[i - 1]] for i in range(1, size)]
    return [
        ("game_lengths", size, arrows + [[order[i], order[i + 2]] for i in range(1, size - 2, 8)])
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_game_with_loops", sized(rng, 80_000)
