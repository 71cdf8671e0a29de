from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = [("new", 8)]
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "notice": ["yoga", "choir", "Quiz", "fete"],
    "size": [1, 2, 2, 3, 4, 8, 9],
    "n": [1, 2, 5],
    "lifetime": [1, 3, 5, 9],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 3, "pin", "notice size"),
    (1, 3, "read", "notice"),
    (1, 1, "unpin", "notice"),
    (1, 1, "free_space", ""),
    (2, 1, "most_read", "n"),
    (2, 1, "make_room", "size"),
    (3, 3, "pin_at", "timestamp notice size lifetime"),
    (3, 1, "read_at", "timestamp notice"),
    (3, 1, "unpin_at", "timestamp notice"),
    (3, 2, "most_read_at", "timestamp n"),
    (4, 1, "board_on", "moment"),
    (4, 1, "restore_at", "timestamp moment"),
]


def small(rng: Random, level: int) -> list[Call]:
    """Return a random case whose timestamps never go back."""
    methods = [method for method in METHODS if method[0] <= level]
    weights = [weight * (2 if since == level else 1) for since, weight, _, _ in methods]
    calls = list(SETUP)
    now = 0
    for _, _, name, parameters in rng.choices(methods, weights, k=rng.randint(12, 32)):
        arguments: list[object] = []
        for parameter in parameters.split():
            if parameter == "timestamp":
                now += rng.choice([0, 0, 1, 1, 2, 3, 7])
                arguments.append(now)
            elif parameter == "moment":
                arguments.append(rng.randint(0, now + 1))
            else:
                arguments.append(rng.choice(VALUES[parameter]))
        calls.append((name, *arguments))
    return calls
