from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    items = []
    for _ in range(rng.randint(1, 4)):
        a, b = sorted(rng.choices(range(1, 15), k=2))
        good = [f"{a}", f" {a}-{b} ", f"{a}-{b}", f"{b}-", f"-{a}"]
        bad = ["", "-", f"0{a}", f"{b}-{a}", f"{a} -{b}", f"{a}--{b}", "x"]
        items.append(rng.choice(good if rng.random() < 0.88 else bad))
    return [("selected_pages", ",".join(items), rng.randint(1, 14))]
