from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    calls: list[Call] = []
    for _ in range(rng.randint(1, 12)):
        text = "".join(rng.choices("abc ", k=rng.randint(0, 4)))
        options: list[Call] = [
            ("write", text),
            ("move_cursor", rng.randint(-4, 4)),
            ("cut", rng.randint(0, 4)),
            ("paste",),
        ]
        calls.append(rng.choice(options))
    return [*calls, ("show",)]
