from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    count = rng.randint(0, 6)
    return [("first_bad_row", rng.choices("abc", k=count), rng.choices("bcxyz", k=count))]
