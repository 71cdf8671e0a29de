from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = [("request", "waltz", 3), ("request", "blues", 5)]
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "song": ["waltz", "blues", "Tango", "polka"],
    "keep": ["waltz", "blues", "Tango", "polka"],
    "other": ["waltz", "blues", "Tango", "polka"],
    "diner": ["d1", "d2", "d3"],
    "length": [2, 3, 5, 8],
    "n": [1, 2, 5],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 4, "request", "song length"),
    (1, 4, "vote", "diner song"),
    (1, 1, "play_next", ""),
    (2, 2, "upcoming", "n"),
    (2, 1, "wait_for", "song"),
    (3, 2, "request_at", "timestamp song length"),
    (3, 2, "vote_at", "timestamp diner song"),
    (3, 1, "play_next_at", "timestamp"),
    (3, 1, "playing_at", "timestamp"),
    (4, 1, "played_on", "moment"),
    (4, 1, "merge_songs", "keep other"),
    (4, 2, "put_back", ""),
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
