from random import Random

Call = tuple[object, ...]


def random_grid(rng: Random, height: int, width: int, symbols: str) -> list[str]:
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def small(rng: Random, level: int) -> list[Call]:
    while True:
        board = random_grid(rng, rng.randint(1, 4), rng.randint(2, 4), "ooooo....B#")
        if sum(cell in "oB" for cell in "".join(board)) <= 7:
            return [("fewest_pegs", board)]
