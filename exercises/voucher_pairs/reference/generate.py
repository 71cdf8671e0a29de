from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    calls: list[Call] = [("new", rng.randint(1, 7))]
    for _ in range(rng.randint(1, 18)):
        calls.append((rng.choice(["stock", "stock", "sell"]), rng.randint(1, 4)))
    return calls


def sized(rng: Random, size: int) -> list[Call]:
    calls: list[Call] = [("new", 100_000)]
    for _ in range(size):
        calls.append(("stock", 50_000 if rng.random() < 0.4 else rng.randint(1, 99_999)))
    return calls


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "shelves_keep_filling", sized(rng, 160_000)
