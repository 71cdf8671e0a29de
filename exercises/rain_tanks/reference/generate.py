from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = [
    ("add_tank", "pond", 9, None),
    ("add_tank", "butt", 5, "pond"),
    ("add_tank", "Roof", 4, "butt"),
    ("pour", "butt", 4),
]
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "tank": ["pond", "pond", "butt", "butt", "Roof", "well"],
    "source": ["pond", "pond", "butt", "butt", "Roof", "well"],
    "target": ["pond", "pond", "butt", "butt", "Roof", "well"],
    "drain": [None, "pond", "butt", "well"],
    "capacity": [2, 5, 9],
    "litres": [1, 2, 4, 7, 15],
    "n": [1, 2, 5],
    "period": [1, 2, 2, 4],
    "runs": [1, 2, 5],
    "pump": [1, 1, 2, 3],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 1, "add_tank", "tank capacity drain"),
    (1, 3, "pour", "tank litres"),
    (1, 1, "draw", "tank litres"),
    (1, 1, "level", "tank"),
    (2, 2, "top_spillers", "n"),
    (2, 1, "headroom", "tank"),
    (3, 1, "pour_at", "timestamp tank litres"),
    (3, 1, "draw_at", "timestamp tank litres"),
    (3, 2, "level_at", "timestamp tank"),
    (3, 3, "pump_at", "timestamp source target litres period runs"),
    (3, 1, "stop_at", "timestamp pump"),
    (4, 2, "level_on", "tank moment"),
    (4, 1, "roll_back_at", "timestamp moment"),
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
