from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = [("new", 6), ("enrol", "car7"), ("enrol", "car12")]
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "driver": ["car7", "car7", "car12", "car12", "Kart"],
    "keep": ["car7", "car7", "car12", "car12", "Kart"],
    "other": ["car7", "car7", "car12", "car12", "Kart"],
    "points": [1, 2, 3, 3, 4, 7],
    "n": [1, 2, 5],
    "lifetime": [1, 3, 8, 20],
    "offence": [1, 2, 3, 4, 6],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 1, "enrol", "driver"),
    (1, 4, "penalise", "driver points"),
    (1, 2, "standing", "driver"),
    (1, 1, "pardon", "driver"),
    (2, 1, "watch_list", "n"),
    (2, 1, "ban_count", "driver"),
    (3, 4, "penalise_at", "timestamp driver points lifetime"),
    (3, 3, "standing_at", "timestamp driver"),
    (3, 1, "pardon_at", "timestamp driver"),
    (3, 1, "watch_list_at", "timestamp n"),
    (4, 2, "overturn", "offence"),
    (4, 1, "merge_drivers", "keep other"),
    (4, 2, "days_banned", "driver"),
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
