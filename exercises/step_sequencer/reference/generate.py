from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        ("nudge", rng.randrange(1 << rng.randint(1, 16)), rng.randint(1, 16), rng.randint(-20, 20))
    ]
