from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def random_grid(rng: Random, height: int, width: int, symbols: str) -> list[str]:
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def small(rng: Random, level: int) -> list[Call]:
    ice = random_grid(rng, rng.randint(1, 4), rng.randint(1, 4), "###.")
    squares = [[r, c] for r, line in enumerate(ice) for c, kind in enumerate(line) if kind == "#"]
    return [("largest_pieces", ice, rng.sample(squares, rng.randint(0, len(squares))))]


def sized(rng: Random, size: int) -> list[Call]:
    side = min(size, 300)
    squares = [[r, c] for r in range(side) for c in range(side)]
    return [("largest_pieces", ["#" * side] * side, rng.sample(squares, len(squares) * 3 // 4))]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "great_thaw", sized(rng, 300)
