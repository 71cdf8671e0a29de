from random import Random

Call = tuple[object, ...]


def random_grid(rng: Random, height: int, width: int, symbols: str) -> list[str]:
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def small(rng: Random, level: int) -> list[Call]:
    return [
        (
            "count_layouts",
            random_grid(rng, rng.randint(1, 4), rng.randint(1, 4), "..abcf"),
            rng.randint(1, 3),
        )
    ]
