from __future__ import annotations


class StarPlate:
    def __init__(self, pixels: list[list[int]]) -> None:
        self.pixels = pixels

    def turn(self, quarters: int) -> None:
        for _ in range(quarters):
            self.pixels = [
                [line[c] for line in reversed(self.pixels)] for c in range(len(self.pixels[0]))
            ]

    def flip(self) -> None:
        self.pixels = [line[::-1] for line in self.pixels]

    def brightness(self, row: int, col: int) -> int | None:
        return (
            self.pixels[row][col] if row < len(self.pixels) and col < len(self.pixels[0]) else None
        )
