from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    period = rng.randint(1, 12)
    calls: list[Call] = [("new", sorted(rng.sample(range(period), rng.randint(1, period))), period)]
    calls.extend(("wait_time", rng.randint(0, 30), rng.randint(0, 9)) for _ in range(5))
    return calls
