def fewest_pegs(board: list[str]) -> int:
    assert 1 <= len(board) <= 5 and 1 <= len(board[0]) <= 5
    assert all(len(line) == len(board[0]) and set(line) <= set(".#oB") for line in board)
    cells = {(r, c): cell for r, line in enumerate(board) for c, cell in enumerate(line)}
    count = sum(cell in "oB" for cell in cells.values())
    assert count <= 9
    seen: set[str] = set()

    def search(pegs: int) -> int:
        position = "".join(cells.values())
        if position in seen:
            return pegs  # Whatever it leads to has been counted already.
        seen.add(position)
        best = pegs
        for (r, c), peg in list(cells.items()):
            if peg not in "oB":
                continue
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                over, land = (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)
                if cells.get(over) == "o" and cells.get(land) == ".":
                    cells[r, c], cells[over], cells[land] = ".", ".", peg
                    best = min(best, search(pegs - 1))
                    cells[r, c], cells[over], cells[land] = peg, "o", "."
        return best

    return search(count)
