from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    height, width = rng.randint(1, 5), rng.randint(2, 5)
    cells = ["P", "F", *rng.choices(".......##**~", k=height * width - 2)]
    rng.shuffle(cells)
    return [("fewest_slides", ["".join(cells[r * width : (r + 1) * width]) for r in range(height)])]
