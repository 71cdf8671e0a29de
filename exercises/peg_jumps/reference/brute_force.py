def fewest_pegs(board: list[str]) -> int:
    best = sum(line.count("o") + line.count("B") for line in board)
    for _ in range(4):
        board = ["".join(column) for column in zip(*board[::-1])]  # noqa: B905
        for r, line in enumerate(board):
            for c in range(len(line)):
                if line[c : c + 3] in ("oo.", "Bo."):
                    moved = line[:c] + ".." + line[c] + line[c + 3 :]
                    best = min(best, fewest_pegs(board[:r] + [moved] + board[r + 1 :]))
    return best
