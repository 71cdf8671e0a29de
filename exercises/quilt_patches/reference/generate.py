from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    height, width = rng.randint(1, 3), rng.randint(1, 4)
    patches = [[height, width]]
    for _ in range(rng.randint(0, 5)):
        rng.shuffle(patches)
        rng.shuffle(patches[0])
        a, b = patches[0]
        if a > 1:
            cut = rng.randint(1, a - 1)
            patches[:1] = [[cut, b], [a - cut, b]]
    if rng.random() < 0.2:
        patches.append([rng.randint(1, 2) for _ in range(2)])
    return [("count_quilts", height, width, patches)]
