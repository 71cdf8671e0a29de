from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "least_mismatch",
            [rng.randint(1, 9) for _ in range(rng.randint(1, 7))],
            [rng.randint(1, 9) for _ in range(rng.randint(2, 6))],
        )
    ]
