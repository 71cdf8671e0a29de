from itertools import combinations, product


def count_layouts(land: list[str], spacing: int) -> int:
    meadows = [
        [(r, c) for r, line in enumerate(land) for c, cell in enumerate(line) if cell == letter]
        for letter in set("".join(land)) - {"."}
    ]
    return sum(
        all(abs(a[0] - b[0]) + abs(a[1] - b[1]) >= spacing for a, b in combinations(layout, 2))
        for layout in product(*meadows)
    )
