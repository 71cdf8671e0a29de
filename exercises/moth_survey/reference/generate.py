from random import Random

Call = tuple[object, ...]

SETUP: list[Call] = []
# Few values for each parameter, so that calls collide.
VALUES: dict[str, list[object]] = {
    "site": ["bog", "wood"],
    "species": ["ghost", "tiger", "Puss"],
    "keep": ["ghost", "tiger", "Puss"],
    "other": ["ghost", "tiger", "Puss"],
    "moths": [1, 2, 2, 5],
    "n": [1, 2, 5],
    "lifetime": [1, 3, 5, 9],
}
# Level, weight, name and parameters.
METHODS = [
    (1, 4, "add_record", "site species moths"),
    (1, 2, "tally", "site species"),
    (1, 1, "strike", "site species"),
    (2, 1, "top_species", "n"),
    (2, 1, "only_here", "site"),
    (3, 3, "add_record_at", "timestamp site species moths lifetime"),
    (3, 1, "tally_at", "timestamp site species"),
    (3, 1, "strike_at", "timestamp site species"),
    (3, 1, "top_species_at", "timestamp n"),
    (4, 3, "lump", "keep other"),
    (4, 2, "split", "species"),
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
