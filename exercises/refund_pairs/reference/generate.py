from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        ("open_entries", [rng.choice([-3, -2, -1, 1, 1, 2, 3]) for _ in range(rng.randint(0, 12))])
    ]
