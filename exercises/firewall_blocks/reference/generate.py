from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    first = rng.choice([0, rng.randrange(40), rng.randrange(40)])
    return [("port_blocks", first, first + rng.randrange(40), rng.randint(1, 40))]
