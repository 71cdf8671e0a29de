from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        ("limit_repeats", rng.choices([0, 1, 1, 1, 2], k=rng.randint(0, 12)), rng.randint(1, 3))
    ]
