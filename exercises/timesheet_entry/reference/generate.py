from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    pieces = [rng.choice(["0", "7", "045", "12"]) + unit for unit in "dhm" if rng.random() < 0.6]
    for _ in range(rng.randint(0, 2)):
        pieces.insert(rng.randint(0, len(pieces)), rng.choice([" ", " ", "1", "h", "-", "2m"]))
    return [("entry_minutes", "".join(pieces), rng.randint(1, 24))]
