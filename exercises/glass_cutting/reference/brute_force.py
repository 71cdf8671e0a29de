def best_return(sheet: list[str], panes: list[list[int]], fee: int) -> int:
    results = [0] + [price for rows, cols, price in panes if sheet == ["." * cols] * rows]
    splits = [(sheet[:r], sheet[r:]) for r in range(1, len(sheet))]
    splits += [
        ([line[:c] for line in sheet], [line[c:] for line in sheet])
        for c in range(1, len(sheet[0]))
    ]
    return max(
        results + [best_return(a, panes, fee) + best_return(b, panes, fee) - fee for a, b in splits]
    )
