from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    units = ["".join(rng.choices("kks.", k=rng.randint(1, 4))) for _ in range(rng.randint(0, 8))]
    return [("group_loops", [unit * rng.randint(1, 3) for unit in units])]
