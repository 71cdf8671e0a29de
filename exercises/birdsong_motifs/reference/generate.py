from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "shared_motifs",
            ["".join(rng.choices("aabc", k=rng.randint(1, 8))) for _ in range(rng.randint(1, 5))],
            rng.randint(1, 3),
            rng.randint(1, 3),
        )
    ]
