from itertools import product
from random import Random

Call = tuple[object, ...]


def random_grid(rng: Random, height: int, width: int, symbols: str) -> list[str]:
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def small(rng: Random, level: int) -> list[Call]:
    sizes = rng.sample(list(product((1, 2, 3), repeat=2)), rng.randint(1, 5))
    return [
        (
            "best_return",
            random_grid(rng, rng.randint(1, 3), rng.randint(1, 4), ".....x"),
            [[rows, cols, rng.randint(2, 12)] for rows, cols in sizes],
            rng.randint(0, 2),
        )
    ]
