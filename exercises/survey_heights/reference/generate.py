from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(1, 6)
    calls: list[Call] = [("new", n)]
    for _ in range(rng.randint(1, 14)):
        a, b = [rng.randint(0, n - 1) for _ in range(2)]
        calls.append(
            ("measure", a, b, rng.randint(-2, 2)) if rng.random() < 0.6 else ("height_above", a, b)
        )
    return calls


def sized(rng: Random, size: int) -> list[Call]:
    half = size // 2
    calls: list[Call] = [("new", half + 1)]
    calls += [("measure", i, i + 1, rng.randint(-99, 99)) for i in range(half)]
    return calls + [
        ("height_above", rng.randint(0, half // 8), half - rng.randint(0, half // 8))
        for _ in range(half)
    ]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_traverse", sized(rng, 100_000)
