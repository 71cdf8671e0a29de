from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    notes, taps = (sorted(rng.sample(range(20), rng.randint(0, 7))) for _ in range(2))
    return [("tap_offsets", notes, taps, rng.randint(0, 4))]
