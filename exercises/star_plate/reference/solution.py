from __future__ import annotations


class StarPlate:
    def __init__(self, pixels: list[list[int]]) -> None:
        assert 1 <= len(pixels) <= 500 and 1 <= len(pixels[0]) <= 500
        assert all(
            len(line) == len(pixels[0]) and all(0 <= value <= 255 for value in line)
            for line in pixels
        )
        self._calls = 0
        self._pixels = pixels
        # The picture is the scan, transposed or not, with each visible axis reversed or not.
        self._transposed = self._rows_reversed = self._cols_reversed = False

    def turn(self, quarters: int) -> None:
        self._calls += 1
        assert self._calls <= 100_000
        assert 0 <= quarters <= 1000
        for _ in range(quarters % 4):
            self._transposed = not self._transposed
            self._rows_reversed, self._cols_reversed = self._cols_reversed, not self._rows_reversed

    def flip(self) -> None:
        self._calls += 1
        assert self._calls <= 100_000
        self._cols_reversed = not self._cols_reversed

    def brightness(self, row: int, col: int) -> int | None:
        self._calls += 1
        assert self._calls <= 100_000
        assert 0 <= row <= 1000 and 0 <= col <= 1000
        height, width = len(self._pixels), len(self._pixels[0])
        if self._transposed:
            height, width = width, height
        if row >= height or col >= width:
            return None
        if self._rows_reversed:
            row = height - 1 - row
        if self._cols_reversed:
            col = width - 1 - col
        return self._pixels[col][row] if self._transposed else self._pixels[row][col]
