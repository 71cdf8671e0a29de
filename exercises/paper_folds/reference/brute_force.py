from itertools import product


def follow(position: int, length: int, times: int) -> int:
    for _ in range(times):
        length //= 2
        position = position - length if position >= length else length - 1 - position
    return position


def fold_layers(paper: list[str], folds: str) -> list[list[int]]:
    height, width, down, across = len(paper), len(paper[0]), folds.count("T"), folds.count("L")
    layers = [[0] * (width >> across) for _ in range(height >> down)]
    for r, c in product(range(height), range(width)):
        layers[follow(r, height, down)][follow(c, width, across)] += paper[r][c] == "#"
    return layers
