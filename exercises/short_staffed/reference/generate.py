from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    shifts = [sorted(rng.sample(range(14), 2)) for _ in range(rng.randint(0, 7))]
    opens, closes = sorted(rng.sample(range(14), 2))
    return [("thin_cover", shifts, opens, closes, rng.randint(1, 3))]
