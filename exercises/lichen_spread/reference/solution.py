from heapq import heappop, heappush


def year_covered(hardness: list[list[int]], row: int, col: int) -> list[list[int]]:
    assert 1 <= len(hardness) <= 350 and 1 <= len(hardness[0]) <= 350
    height, width = len(hardness), len(hardness[0])
    assert all(
        len(line) == width and all(0 <= value <= 1000 for value in line) for line in hardness
    )
    assert 0 <= row < height and 0 <= col < width and hardness[row][col] > 0
    years = [[-1] * width for _ in range(height)]
    waiting = [list(line) for line in hardness]  # A patch becomes 0 here once it is queued.
    waiting[row][col] = 0
    edge = [(0, row, col)]
    year = 0
    while edge:
        _, r, c = heappop(edge)
        years[r][c] = year
        year += 1
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < height and 0 <= x < width and waiting[y][x]:
                heappush(edge, (waiting[y][x], y, x))
                waiting[y][x] = 0
    return years
