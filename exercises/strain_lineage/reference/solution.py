class Lineage:
    def __init__(self) -> None:
        self._calls = 0
        self._parent = [0]
        self._depth = [0]
        # One far ancestor per strain. Jump lengths are 1, 3, 7, 15... and depend only on depth.
        self._jump = [0]

    def culture(self, parent: int) -> int:
        self._calls += 1
        assert self._calls <= 150_000
        assert 0 <= parent < len(self._parent)
        depth, jump = self._depth, self._jump
        far = jump[parent]
        equal_jumps = depth[parent] - depth[far] == depth[far] - depth[jump[far]]
        jump.append(jump[far] if equal_jumps else parent)
        self._parent.append(parent)
        depth.append(depth[parent] + 1)
        return depth[-1]

    def shared_ancestor(self, a: int, b: int) -> int:
        self._calls += 1
        assert self._calls <= 150_000
        assert 0 <= a < len(self._parent) and 0 <= b < len(self._parent)
        parent, depth, jump = self._parent, self._depth, self._jump
        if depth[a] < depth[b]:
            a, b = b, a
        target = depth[b]
        while depth[a] > target:
            a = jump[a] if depth[jump[a]] >= target else parent[a]
        while a != b:
            if jump[a] != jump[b]:
                a, b = jump[a], jump[b]
            else:
                a, b = parent[a], parent[b]
        return a
