from __future__ import annotations


class Survey:
    def __init__(self, marks: int) -> None:
        self.readings: list[tuple[int, int, int]] = []

    def measure(self, a: int, b: int, rise: int) -> bool:
        if self.height_above(a, b) not in (None, rise):
            return False
        self.readings += [(a, b, rise), (b, a, -rise)]
        return True

    def height_above(self, a: int, b: int) -> int | None:
        heights = {b: 0}
        for _ in self.readings:
            for high, low, rise in self.readings:
                if low in heights:
                    heights[high] = heights[low] + rise
        return heights.get(a)
