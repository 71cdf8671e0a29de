def largest_pieces(ice: list[str], melts: list[list[int]]) -> list[int]:
    assert 1 <= len(ice) <= 300 and 1 <= len(ice[0]) <= 300
    assert all(len(line) == len(ice[0]) and set(line) <= set("#.") for line in ice)
    height, width = len(ice), len(ice[0])
    assert all(len(melt) == 2 for melt in melts)
    assert all(0 <= r < height and 0 <= c < width and ice[r][c] == "#" for r, c in melts)
    stride = width + 2  # A border of water saves bounds checks.
    order = [(r + 1) * stride + c + 1 for r, c in melts]
    melted = set(order)
    assert len(melted) == len(order)
    parent = list(range((height + 2) * stride))
    size = [0] * len(parent)

    def freeze(square: int) -> int:
        """Add a square of ice and return the size of its piece."""
        size[square] = 1
        root = square
        for other in (square - 1, square + 1, square - stride, square + stride):
            if not size[other]:
                continue
            while parent[other] != other:
                other = parent[other]
            if other == root:
                continue
            if size[other] > size[root]:
                root, other = other, root
            parent[other] = root
            size[root] += size[other]
        return size[root]

    largest = 0
    for r, line in enumerate(ice, 1):
        for c, kind in enumerate(line, 1):
            if kind == "#" and r * stride + c not in melted:
                largest = max(largest, freeze(r * stride + c))
    answers = []
    for square in reversed(order):
        answers.append(largest)
        largest = max(largest, freeze(square))
    return answers[::-1]
