from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    count = rng.randint(0, 6)
    return [
        ("siding_length", rng.sample(range(1, count + 1), count), rng.choices(range(1, 9), k=count))
    ]
