from collections import Counter


def count_quilts(height: int, width: int, patches: list[list[int]]) -> int:
    assert 1 <= height <= 6 and 1 <= width <= 6 and 1 <= len(patches) <= 9
    assert all(len(patch) == 2 and all(1 <= value <= 6 for value in patch) for patch in patches)
    if sum(a * b for a, b in patches) != height * width:
        return 0
    left = Counter((min(a, b), max(a, b)) for a, b in patches)
    filled = [0] * width  # How many rows of each column are covered, from the top.
    known: dict[tuple[int, ...], int] = {}

    def sew() -> int:
        row = min(filled)
        if row == height:
            return 1
        state = (*filled, *left.values())
        if state in known:
            return known[state]
        col = filled.index(row)
        ways = 0
        for a, b in left:
            if left[a, b] == 0:
                continue
            for tall, wide in {(a, b), (b, a)}:
                if row + tall <= height and filled[col : col + wide] == [row] * wide:
                    left[a, b] -= 1
                    filled[col : col + wide] = [row + tall] * wide
                    ways += sew()
                    left[a, b] += 1
                    filled[col : col + wide] = [row] * wide
        known[state] = ways
        return ways

    return sew()
