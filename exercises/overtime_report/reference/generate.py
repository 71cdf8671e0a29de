from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    days = rng.randint(1, 8)
    periods = [sorted(rng.choices(range(days), k=2)) for _ in range(rng.randint(0, 5))]
    return [("overtime_totals", rng.choices(range(9), k=days), rng.randint(0, 6), periods)]


def sized(rng: Random, size: int) -> list[Call]:
    edge = size // 16
    periods = [[rng.randrange(edge), size - 1 - rng.randrange(edge)] for _ in range(size // 3)]
    return [("overtime_totals", rng.choices(range(300, 700), k=size), 480, periods)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "many_long_periods", sized(rng, 300_000)
