from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "count_courses",
            [rng.randint(1, 7) for _ in range(rng.randint(1, 3))],
            rng.sample(range(1, 7), rng.randint(2, 4)),
            rng.randint(1, 3),
        )
    ]
