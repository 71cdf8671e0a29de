def best_perch(wood: list[str]) -> list[int]:
    assert 1 <= len(wood) <= 600 and 1 <= len(wood[0]) <= 600
    assert all(len(line) == len(wood[0]) and set(line) <= set(".T") for line in wood)
    height, width = len(wood), len(wood[0])
    clear = [[0] * (width + 2) for _ in range(height + 2)]  # With a border of trees.
    for r in range(1, height + 1):
        line, above = clear[r], clear[r - 1]
        for c, square in enumerate(wood[r - 1], 1):
            if square == ".":
                line[c] = 1 + min(above[c], line[c - 1])
    for r in range(height, 0, -1):
        line, below = clear[r], clear[r + 1]
        for c in range(width, 0, -1):
            line[c] = min(line[c], below[c] + 1, line[c + 1] + 1)
    best = max(map(max, clear))
    if best == 0:
        return []
    row = next(r for r, line in enumerate(clear) if best in line)
    return [row - 1, clear[row].index(best) - 1, best]
