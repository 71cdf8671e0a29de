from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    calls: list[Call] = [("new",)]
    last = 0
    for _ in range(rng.randint(1, 24)):
        if rng.random() < 0.65:
            calls.append(("culture", rng.randint(max(0, last - 2), last)))
            last += 1
        else:
            calls.append(("shared_ancestor", rng.randint(0, last), rng.randint(last // 2, last)))
    return calls


def sized(rng: Random, size: int) -> list[Call]:
    grown = size * 3 // 4
    calls: list[Call] = [("new",)]
    calls += [("culture", max(0, i - 1)) for i in range(grown)]
    for _ in range(size - grown):
        a = grown - rng.randrange(grown // 50 + 1)
        calls.append(("shared_ancestor", a, a - 1 - 2 * rng.randrange(grown // 5000 + 1)))
    return calls


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "two_deep_lines", sized(rng, 140_000)
