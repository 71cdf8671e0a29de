from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    return [("scarf_patterns", "".join(rng.choices("abc", k=rng.randint(1, 6))))]
