from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    length = rng.randint(1, 12)
    return [
        (
            "watch_progress",
            [sorted(rng.sample(range(length + 1), 2)) for _ in range(rng.randint(0, 5))],
            length,
        )
    ]
