from random import Random


def small(rng: Random, level: int) -> str:
    # Few ids and priorities make changes, ties and returning ids common.
    ids = rng.sample(["a", "b", "j10", "j2"], rng.randint(2, 3))
    priorities = rng.sample([-1000, -1, 0, 2, 10, 1000], rng.randint(1, 3))
    commands = []
    for _ in range(rng.randint(1, 9)):
        job = rng.choice(ids)
        choices = [f"ADD {job} {rng.choice(priorities)}", f"CANCEL {job}", "NEXT"]
        commands += rng.choices(choices, weights=[5, 1, 2])
    # The order of the waiting jobs shows only when they are printed.
    commands += ["NEXT"] * rng.randint(0, 3)
    return "\n".join(commands) + "\n"
