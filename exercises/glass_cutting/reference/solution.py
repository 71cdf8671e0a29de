from functools import cache


def best_return(sheet: list[str], panes: list[list[int]], fee: int) -> int:
    assert 1 <= len(sheet) <= 12 and 1 <= len(sheet[0]) <= 12
    assert all(len(line) == len(sheet[0]) and set(line) <= set(".x") for line in sheet)
    assert len(panes) <= 20 and 0 <= fee <= 1000 and all(len(pane) == 3 for pane in panes)
    assert all(1 <= r <= 12 and 1 <= c <= 12 and 1 <= price <= 1000 for r, c, price in panes)
    prices = {(rows, cols): price for rows, cols, price in panes}
    assert len(prices) == len(panes)

    @cache
    def best(top: int, bottom: int, left: int, right: int) -> int:
        flawed = any("x" in line[left:right] for line in sheet[top:bottom])
        value = 0 if flawed else prices.get((bottom - top, right - left), 0)
        for row in range(top + 1, bottom):
            value = max(value, best(top, row, left, right) + best(row, bottom, left, right) - fee)
        for col in range(left + 1, right):
            value = max(value, best(top, bottom, left, col) + best(top, bottom, col, right) - fee)
        return value

    return best(0, len(sheet), 0, len(sheet[0]))
