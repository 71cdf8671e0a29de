from __future__ import annotations

from random import Random

Call = tuple[object, ...]


def random_tree(rng: Random, count: int, low: int, high: int) -> list[int | None]:
    cells: list[int | None] = []
    slots = 1
    while count:
        if slots > 1 and rng.random() < 0.25:
            cells.append(None)
            slots -= 1
        else:
            cells.append(rng.randint(low, high))
            slots += 1
            count -= 1
    return cells


def small(rng: Random, level: int) -> list[Call]:
    return [("stretches_by_order", random_tree(rng, rng.randint(0, 15), 1, 9))]
