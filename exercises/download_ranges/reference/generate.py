from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    size = rng.randint(1, 14)
    calls: list[Call] = [("new", size)]
    for _ in range(rng.randint(1, 8)):
        start, end = sorted(rng.sample(range(size + 1), 2))
        calls.append((rng.choice(["receive", "receive", "discard"]), start, end))
        calls.append(("next_gap", rng.randrange(size)))
    return calls
