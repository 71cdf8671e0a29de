from __future__ import annotations


class LowestSince:
    def __init__(self) -> None:
        # Each entry is a price and the day on which it was replaced. Prices never fall.
        self._past: list[tuple[int, int]] = []
        self._current: int | None = None
        self._day = -1
        self._calls = 0

    def set_price(self, day: int, price: int) -> int | None:
        self._calls += 1
        assert self._calls <= 10_000
        assert self._day < day <= 10**9 and 1 <= price <= 10**6
        if self._current is not None:
            self._past.append((self._current, day))
        self._current, self._day = price, day
        while self._past and self._past[-1][0] > price:
            self._past.pop()
        return day - self._past[-1][1] if self._past else None
