from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "count_signposts",
            ["".join(rng.choices("llsr", k=rng.randint(1, 4))) for _ in range(rng.randint(0, 8))],
        )
    ]
