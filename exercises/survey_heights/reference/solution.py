from __future__ import annotations


class Survey:
    def __init__(self, marks: int) -> None:
        assert 1 <= marks <= 100_000
        self._calls = 0
        self._parent = list(range(marks))
        self._size = [1] * marks
        self._above_parent = [0] * marks

    def _locate(self, mark: int) -> tuple[int, int]:
        """Return the mark's root and its height above that root."""
        assert 0 <= mark < len(self._parent)
        height = 0
        while self._parent[mark] != mark:
            height += self._above_parent[mark]
            mark = self._parent[mark]
        return mark, height

    def measure(self, a: int, b: int, rise: int) -> bool:
        self._calls += 1
        assert self._calls <= 100_000
        assert -10_000 <= rise <= 10_000
        root_a, height_a = self._locate(a)
        root_b, height_b = self._locate(b)
        gap = rise - height_a + height_b  # How far root_a is above root_b.
        if root_a == root_b:
            return gap == 0
        if self._size[root_a] > self._size[root_b]:
            root_a, root_b, gap = root_b, root_a, -gap
        self._parent[root_a] = root_b
        self._above_parent[root_a] = gap
        self._size[root_b] += self._size[root_a]
        return True

    def height_above(self, a: int, b: int) -> int | None:
        self._calls += 1
        assert self._calls <= 100_000
        root_a, height_a = self._locate(a)
        root_b, height_b = self._locate(b)
        return height_a - height_b if root_a == root_b else None
