from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    years = rng.randint(0, 8)
    return [
        (
            "best_harvest",
            [rng.randint(0, 9) for _ in range(years)],
            [rng.randint(0, 9) for _ in range(years)],
        )
    ]
