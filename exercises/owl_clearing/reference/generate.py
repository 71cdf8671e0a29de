from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def random_grid(rng: Random, height: int, width: int, symbols: str) -> list[str]:
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def small(rng: Random, level: int) -> list[Call]:
    return [("best_perch", random_grid(rng, rng.randint(1, 7), rng.randint(1, 7), ".......T"))]


def sized(rng: Random, size: int) -> list[Call]:
    side = min(size, 600)
    wood = ["." * side] * side
    for r in rng.sample(range(side), 2):
        c = rng.randrange(side)
        wood[r] = "." * c + "T" + "." * (side - c - 1)
    return [("best_perch", wood)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "open_moor", sized(rng, 600)
