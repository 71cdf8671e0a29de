from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = [
    ("add_dock", "quay", 3),
    ("add_dock", "Park", 2),
    ("park", "b2", "quay"),
    ("park", "b1", "quay"),
]
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "dock": ["quay", "quay", "Park", "Park", "mill"],
    "bike": ["b1", "b2", "b10", "b3"],
    "slots": [1, 2, 3],
    "n": [1, 2, 5],
    "duration": [1, 3, 3, 6],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 1, "add_dock", "dock slots"),
    (1, 3, "park", "bike dock"),
    (1, 2, "take", "dock"),
    (2, 1, "busiest_docks", "n"),
    (2, 1, "docks_with_room", ""),
    (3, 2, "park_at", "timestamp bike dock"),
    (3, 2, "take_at", "timestamp dock"),
    (3, 3, "repair_at", "timestamp bike duration"),
    (4, 1, "where_was", "bike moment"),
    (4, 1, "minutes_hired", "bike"),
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
