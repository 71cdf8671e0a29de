from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    days = sorted(rng.sample(range(40), rng.randint(1, 12)))
    return [("set_price", day, rng.randint(1, 6)) for day in days]
