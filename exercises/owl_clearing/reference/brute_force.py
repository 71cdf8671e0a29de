from itertools import product


def best_perch(wood: list[str]) -> list[int]:
    grass = [
        (r, c) for r, line in enumerate(wood) for c, square in enumerate(line) if square == "."
    ]
    trees = set(product(range(-1, len(wood) + 1), range(-1, len(wood[0]) + 1))) - set(grass)
    perches = [[r, c, min(abs(r - y) + abs(c - x) for y, x in trees)] for r, c in grass]
    return max(perches, key=lambda perch: perch[2], default=[])
