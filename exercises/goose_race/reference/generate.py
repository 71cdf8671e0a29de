from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    last = rng.randint(1, 7)
    track = [
        rng.randint(0, last) if 0 < i < last and rng.random() < 0.4 else i for i in range(last + 1)
    ]
    return [("finish_chance", track, rng.randint(1, min(last, 4)), rng.randint(0, 6))]
