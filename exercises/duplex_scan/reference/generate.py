from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [("collate", rng.choices([0, 0, 1, 2, 3, 4, 5], k=2 * rng.randint(0, 6)))]
