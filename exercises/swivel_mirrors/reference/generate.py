from random import Random

Call = tuple[object, ...]


def random_grid(rng: Random, height: int, width: int, symbols: str) -> list[str]:
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def small(rng: Random, level: int) -> list[Call]:
    height = rng.randint(1, 4)
    return [
        (
            "exit_ports",
            random_grid(rng, height, rng.randint(1, 4), ".ud"),
            [rng.randint(0, height - 1) for _ in range(rng.randint(0, 6))],
        )
    ]
