class DownloadRanges:
    def __init__(self, size: int) -> None:
        assert 1 <= size <= 10**9
        self._size = size
        # The missing ranges, in order. No two touch.
        self._gaps = [(0, size)]
        self._calls = 0

    def _check(self, start: int, end: int) -> None:
        self._calls += 1
        assert self._calls <= 1_000 and 0 <= start < end <= self._size

    def receive(self, start: int, end: int) -> int:
        self._check(start, end)
        kept = []
        filled = 0
        for low, high in self._gaps:
            filled += max(0, min(high, end) - max(low, start))
            if low < start:
                kept.append((low, min(high, start)))
            if high > end:
                kept.append((max(low, end), high))
        self._gaps = kept
        return filled

    def discard(self, start: int, end: int) -> int:
        self._check(start, end)
        before, after = [], []
        held = end - start
        left, right = start, end
        for low, high in self._gaps:
            if high < start:
                before.append((low, high))
            elif low > end:
                after.append((low, high))
            else:
                held -= min(high, end) - max(low, start)
                left, right = min(left, low), max(right, high)
        self._gaps = [*before, (left, right), *after]
        return held

    def next_gap(self, offset: int) -> list[int]:
        self._check(offset, offset + 1)
        for low, high in self._gaps:
            if high > offset:
                return [max(low, offset), high]
        return []
