from random import Random

Call = tuple[object, ...]


def random_pairs(rng: Random, nodes: int, count: int) -> list[list[int]]:
    return [rng.sample(range(nodes), 2) for _ in range(count if nodes > 1 else 0)]


def small(rng: Random, level: int) -> list[Call]:
    n = rng.randint(1, 8)
    return [
        (
            "gear_motion",
            n,
            random_pairs(rng, n, rng.randint(0, 5)),
            random_pairs(rng, n, rng.randint(0, 2)),
        )
    ]
