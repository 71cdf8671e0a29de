from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    requests = [[rng.randint(1, 15), rng.randint(1, 6)] for _ in range(rng.randint(0, 5))]
    return [("nth_free", sorted(rng.sample(range(1, 15), rng.randint(0, 10))), requests)]


def sized(rng: Random, size: int) -> list[Call]:
    taken = [2 * i + 1 + rng.getrandbits(1) for i in range(size)]
    starts = rng.choices(range(1, size // 16 + 1), k=size // 2)
    ranks = rng.choices(range(size * 7 // 8, size), k=size // 2)
    return [("nth_free", taken, [[start, ranks[i]] for i, start in enumerate(starts)])]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "far_down_the_list", sized(rng, 200_000)
