from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    meant = "".join(rng.choices("ab", k=rng.randint(0, 5)))
    seen = "".join(key * rng.choice([0, 1, 1, 2, 2, 3]) for key in meant)
    return [("could_produce", meant, seen + rng.choice(["", "", "", "a"]), rng.randint(1, 3))]
