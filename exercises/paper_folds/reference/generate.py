from random import Random

Call = tuple[object, ...]


def random_grid(rng: Random, height: int, width: int, symbols: str) -> list[str]:
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def small(rng: Random, level: int) -> list[Call]:
    folds = "".join(rng.sample("LLTT", rng.randint(0, 3)))
    return [
        (
            "fold_layers",
            random_grid(
                rng,
                rng.randint(1, 2) << folds.count("T"),
                rng.randint(1, 3) << folds.count("L"),
                "#.",
            ),
            folds,
        )
    ]
