from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [("unload_order", rng.choices(range(1, 7), k=rng.randint(0, 10)), rng.randint(1, 14))]
