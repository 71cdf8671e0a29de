def largest_pieces(ice: list[str], melts: list[list[int]]) -> list[int]:
    left = {(r, c) for r, line in enumerate(ice) for c, kind in enumerate(line) if kind == "#"}

    def piece(start: tuple[int, int]) -> int:
        found = [start]
        for r, c in found:
            found.extend(left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} - set(found))
        return len(found)

    answers = []
    for r, c in melts:
        left.remove((r, c))
        answers.append(max(map(piece, left), default=0))
    return answers
