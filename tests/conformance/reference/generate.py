from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]

NEW: Call = ("new", "", 0)


def small(rng: Random, level: int) -> list[Call]:
    return [NEW, ("add", rng.randint(-9, 9)), ("total",)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    additions: list[Call] = [("add", rng.randint(-9, 9)) for _ in range(100_000)]
    yield 1, "many_calls", [NEW, *additions, ("total",)]
    yield 2, "a_million_numbers", [NEW, ("evens", rng.choices(range(100), k=1_000_000))]
    yield 2, "a_long_linked_list", [NEW, ("reverse_list", list(range(100_000)))]
    yield 2, "a_deep_tree", [NEW, ("mirror", [1, None] * 100_000)]
