from itertools import product


def count_quilts(height: int, width: int, patches: list[list[int]]) -> int:
    layouts: set[frozenset[frozenset[tuple[int, int]]]] = {frozenset()}
    for a, b in sorted(patches, key=lambda patch: -patch[0] * patch[1]):
        spots = [
            frozenset(product(range(r, r + tall), range(c, c + wide)))
            for tall, wide in ((a, b), (b, a))
            for r in range(height - tall + 1)
            for c in range(width - wide + 1)
        ]
        layouts = {
            layout | {spot}
            for layout in layouts
            for spot in spots
            if all(spot.isdisjoint(other) for other in layout)
        }
    return sum(sum(map(len, layout)) == height * width for layout in layouts)
