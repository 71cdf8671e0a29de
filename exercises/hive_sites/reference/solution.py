def count_layouts(land: list[str], spacing: int) -> int:
    assert 1 <= len(land) <= 6 and 1 <= len(land[0]) <= 6
    assert all(len(line) == len(land[0]) and set(line) <= set(".abcdef") for line in land)
    assert 1 <= spacing <= 10
    squares: dict[str, list[tuple[int, int]]] = {}
    for r, line in enumerate(land):
        for c, letter in enumerate(line):
            if letter != ".":
                squares.setdefault(letter, []).append((r, c))
    meadows = sorted(squares.values(), key=len)
    hives: list[tuple[int, int]] = []

    def place() -> int:
        if len(hives) == len(meadows):
            return 1
        ways = 0
        for r, c in meadows[len(hives)]:
            if all(abs(r - y) + abs(c - x) >= spacing for y, x in hives):
                hives.append((r, c))
                ways += place()
                hives.pop()
        return ways

    return place()
