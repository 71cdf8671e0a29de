class DownloadRanges:
    def __init__(self, size: int) -> None:
        self.size = size
        self.log = [(0, size, False)]

    def held(self, byte: int) -> bool:
        return [state for start, end, state in self.log if start <= byte < end][-1]

    def edges(self, start: int, end: int) -> list[int]:
        inner = {edge for a, b, _ in self.log for edge in (a, b) if start < edge < end}
        return [start, *sorted(inner), end]

    def mark(self, start: int, end: int, state: bool) -> int:
        edges = self.edges(start, end)
        changed = sum(
            edges[i + 1] - edge for i, edge in enumerate(edges[:-1]) if self.held(edge) != state
        )
        self.log.append((start, end, state))
        return changed

    def receive(self, start: int, end: int) -> int:
        return self.mark(start, end, True)

    def discard(self, start: int, end: int) -> int:
        return self.mark(start, end, False)

    def next_gap(self, offset: int) -> list[int]:
        for start in self.edges(offset, self.size)[:-1]:
            if not self.held(start):
                ends = self.edges(start, self.size)
                return [start, next(e for e in ends if e == self.size or self.held(e))]
        return []
