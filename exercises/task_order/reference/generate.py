from random import Random


def small(rng: Random, level: int) -> str:
    n = rng.randint(1, 6)
    order = rng.sample(range(1, n + 1), n)
    rules = []
    # The shortest inputs are tried first, so many tasks with few rules would waste the search.
    for _ in range(rng.randint(n - 1, 2 * (n - 1))):
        # These rules follow one order, so they can all be met. Some may repeat.
        first, second = sorted(rng.sample(range(n), 2))
        rules.append((order[first], order[second]))
    # One more, chosen freely, may close a cycle.
    if rng.random() < 0.4:
        rules.append((rng.choice(order), rng.choice(order)))
    rng.shuffle(rules)
    return f"{n} {len(rules)}\n" + "".join(f"{before} {after}\n" for before, after in rules)
