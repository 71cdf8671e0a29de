from __future__ import annotations


class LowestSince:
    def __init__(self) -> None:
        self.changes: list[tuple[int, int]] = []

    def set_price(self, day: int, price: int) -> int | None:
        answer = None
        self.changes.append((day, price))
        for i in range(len(self.changes) - 1):
            if self.changes[i][1] <= price:
                answer = day - self.changes[i + 1][0]
        return answer
