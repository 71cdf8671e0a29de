def fold_layers(paper: list[str], folds: str) -> list[list[int]]:
    assert 1 <= len(paper) <= 64 and 1 <= len(paper[0]) <= 64
    assert all(len(line) == len(paper[0]) and set(line) <= set("#.") for line in paper)
    assert len(folds) <= 12 and set(folds) <= set("LT")
    assert len(paper) % 2 ** folds.count("T") == 0 and len(paper[0]) % 2 ** folds.count("L") == 0
    layers = [[int(square == "#") for square in line] for line in paper]
    for fold in folds:
        height, width = len(layers), len(layers[0])
        if fold == "L":
            layers = [
                [line[c] + line[width - 1 - c] for c in range(width // 2, width)] for line in layers
            ]
        else:
            layers = [
                [layers[r][c] + layers[height - 1 - r][c] for c in range(width)]
                for r in range(height // 2, height)
            ]
    return layers
