from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = [
    ("join", "u1", "gate"),
    ("join", "u2", "gate"),
    ("join", "u1", "bar"),
    ("join", "U3", "bar"),
]
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "user": ["u1", "u2", "u2", "U3"],
    "channel": ["gate", "gate", "bar"],
    "keep": ["gate", "gate", "bar"],
    "other": ["gate", "gate", "bar"],
    "text": ["rain", "mud", "lost", "tea", "van", "keys"],
    "n": [1, 2, 5],
    "lifetime": [1, 3, 3, 8],
    "delay": [1, 3, 3, 8],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 2, "join", "user channel"),
    (1, 1, "leave", "user channel"),
    (1, 4, "post", "user channel text"),
    (1, 2, "read", "user channel n"),
    (2, 1, "inbox", "user"),
    (2, 1, "top_posters", "channel n"),
    (3, 3, "post_at", "timestamp user channel text lifetime"),
    (3, 3, "schedule_at", "timestamp user channel text delay"),
    (3, 1, "read_at", "timestamp user channel n"),
    (3, 1, "inbox_at", "timestamp user"),
    (4, 1, "merge_channels", "keep other"),
    (4, 3, "unread_on", "user moment"),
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
