from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [("floors_travelled", rng.randint(-3, 6), rng.randint(-3, 6))]
