from heapq import heappush, heappushpop


class SnowRecord:
    def __init__(self, percent: int) -> None:
        assert 1 <= percent <= 100
        self._calls = 0
        self._percent = percent
        self._covered: list[int] = []  # Negated, so that the deepest is on top.
        self._rest: list[int] = []

    def record(self, depth: int) -> int:
        self._calls += 1
        assert self._calls <= 150_000
        assert 0 <= depth <= 1_000_000
        count = len(self._covered) + len(self._rest) + 1
        needed = (count * self._percent + 99) // 100
        if len(self._covered) < needed:
            heappush(self._covered, -heappushpop(self._rest, depth))
        else:
            heappush(self._rest, -heappushpop(self._covered, -depth))
        return -self._covered[0]
