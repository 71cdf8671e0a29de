from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "longest_break",
            "".join(rng.choices("...hhwww!", k=rng.randint(0, 16))),
            rng.randint(0, 3),
        )
    ]
