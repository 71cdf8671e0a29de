from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = [("add_line", "ward"), ("add_line", "desk"), ("add_line", "Lab")]
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "line": ["ward", "ward", "desk", "desk", "Lab", "Lab", "xray"],
    "target": ["ward", "ward", "desk", "desk", "Lab", "Lab", "xray"],
    "n": [1, 2, 5],
    "duration": [1, 3, 6, 12],
    "delay": [0, 0, 1, 3],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 1, "add_line", "line"),
    (1, 3, "forward", "line target"),
    (1, 1, "cancel", "line"),
    (1, 3, "dial", "line"),
    (2, 1, "busiest", "n"),
    (2, 1, "covering", "line"),
    (3, 4, "forward_at", "timestamp line target delay duration"),
    (3, 1, "cancel_at", "timestamp line"),
    (3, 3, "dial_at", "timestamp line"),
    (4, 2, "undo", "line"),
    (4, 3, "route_on", "line moment"),
    (4, 1, "lost_minutes", "line"),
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
