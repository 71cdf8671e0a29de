from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(1, 7)
    calls: list[Call] = [("new", [rng.randint(0, 9) for _ in range(n)])]
    for _ in range(rng.randint(1, 12)):
        calls.append(
            ("dig", *[rng.randint(0, n - 1) for _ in range(2)])
            if rng.random() < 0.6
            else ("nest_size", rng.randint(0, n - 1))
        )
    return calls


def sized(rng: Random, size: int) -> list[Call]:
    calls: list[Call] = [("new", [rng.randint(0, 9) for _ in range(size)])]
    for i in range(size):
        calls.append(
            ("dig", rng.randrange(size), rng.randrange(size))
            if i % 4
            else ("nest_size", rng.randrange(size))
        )
    return calls


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "busy_farm", sized(rng, 115_000)
