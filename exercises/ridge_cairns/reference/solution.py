class PrefixMaximum:
    """A Fenwick tree over positions from 1, whose values only rise."""

    def __init__(self, size: int) -> None:
        self._tree = [0] * (size + 1)

    def offer(self, position: int, value: int) -> None:
        tree = self._tree
        # Each later node covers the one before, so the first that is high enough ends the climb.
        while position < len(tree) and tree[position] < value:
            tree[position] = value
            position += position & -position

    def up_to(self, position: int) -> int:
        tree = self._tree
        best = 0
        while position > 0:
            if tree[position] > best:
                best = tree[position]
            position &= position - 1
        return best


def best_cairns(heights: list[int], views: list[int], step: int) -> int:
    assert 1 <= len(heights) == len(views) <= 100_000 and 1 <= step <= 50_000
    assert all(1 <= value <= 50_000 for value in heights) and all(
        1 <= value <= 1000 for value in views
    )
    top = max(heights)
    dips, crests = PrefixMaximum(top), PrefixMaximum(top)
    for i, height in enumerate(heights):
        mirrored = top + 1 - height
        as_crest = views[i] + dips.up_to(height - step)
        as_dip = views[i] + crests.up_to(mirrored - step)
        dips.offer(height, as_dip)
        crests.offer(mirrored, as_crest)
    return max(dips.up_to(top), crests.up_to(top))
