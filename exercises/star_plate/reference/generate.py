from collections.abc import Iterator
from math import isqrt
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    height, width = rng.randint(1, 3), rng.randint(1, 3)
    calls: list[Call] = [
        ("new", [[rng.randint(0, 99) for _ in range(width)] for _ in range(height)])
    ]
    for _ in range(rng.randint(1, 7)):
        calls.append(("flip",) if rng.random() < 0.4 else ("turn", rng.randint(0, 5)))
        calls.append(("brightness", rng.randint(0, 2), rng.randint(0, 1)))
    return calls


def sized(rng: Random, size: int) -> list[Call]:
    side = min(500, 2 * isqrt(size))
    calls: list[Call] = [("new", [rng.choices(range(256), k=side - 1) for _ in range(side)])]
    for _ in range(size // 3):
        calls += [
            ("turn", rng.randint(1, 3)),
            ("flip",),
            ("brightness", rng.randint(0, side), rng.randint(0, side)),
        ]
    return calls


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "restless_astronomer", sized(rng, 99_000)
