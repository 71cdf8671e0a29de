from random import Random

Call = tuple[object, ...]


def random_pairs(rng: Random, nodes: int, count: int) -> list[list[int]]:
    return [rng.sample(range(nodes), 2) for _ in range(count if nodes > 1 else 0)]


def small(rng: Random, level: int) -> list[Call]:
    n, cycle = rng.randint(2, 6), rng.randint(4, 9)
    return [
        (
            "earliest_arrival",
            n,
            cycle,
            [
                [*pair, rng.randint(1, 3), rng.randint(2, cycle - 1)]
                for pair in random_pairs(rng, n, rng.randint(1, 7))
            ],
        )
    ]
