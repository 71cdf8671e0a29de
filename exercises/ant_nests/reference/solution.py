class AntHill:
    def __init__(self, ants: list[int]) -> None:
        assert 1 <= len(ants) <= 150_000 and all(0 <= value <= 1000 for value in ants)
        self._calls = 0
        self._parent = list(range(len(ants)))
        self._chambers = [1] * len(ants)
        self._ants = list(ants)

    def _root(self, chamber: int) -> int:
        assert 0 <= chamber < len(self._parent)
        while self._parent[chamber] != chamber:
            chamber = self._parent[chamber]
        return chamber

    def dig(self, a: int, b: int) -> bool:
        self._calls += 1
        assert self._calls <= 150_000
        a, b = self._root(a), self._root(b)
        if a == b:
            return False
        if self._chambers[a] < self._chambers[b]:
            a, b = b, a
        self._parent[b] = a
        self._chambers[a] += self._chambers[b]
        self._ants[a] += self._ants[b]
        return True

    def nest_size(self, chamber: int) -> int:
        self._calls += 1
        assert self._calls <= 150_000
        return self._ants[self._root(chamber)]
