from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    pieces = ["a", "b", " ", " ", "'", "''", "'a b'", "^", "#"]
    return [("split_command", "".join(rng.choices(pieces, k=rng.randint(0, 9))))]
