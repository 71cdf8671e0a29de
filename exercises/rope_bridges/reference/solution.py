def stranded_by(people: list[int], bridges: list[list[int]]) -> list[int]:
    n = len(people)
    assert (
        1 <= n <= 50_000 and len(bridges) <= 70_000 and all(0 <= value <= 1000 for value in people)
    )
    assert all(len(bridge) == 2 for bridge in bridges)
    exits: list[list[int]] = [[] for _ in range(n)]
    for i, (a, b) in enumerate(bridges):
        assert 0 <= a < n and 0 <= b < n and a != b
        exits[a].append(i)
        exits[b].append(i)
    depth = [-1] * n
    below = list(people)
    stranded = [0] * len(bridges)

    def visit(village: int, level: int, entered_by: int) -> int:
        """Return the least depth that this subtree reaches without the bridge it came by."""
        depth[village] = low = level
        for i in exits[village]:
            other = sum(bridges[i]) - village
            if i == entered_by:
                continue
            if depth[other] >= 0:
                low = min(low, depth[other])
            else:
                reach = visit(other, level + 1, i)
                below[village] += below[other]
                if reach > level:
                    stranded[i] = below[other]
                low = min(low, reach)
        return low

    visit(0, 0, -1)
    return stranded
