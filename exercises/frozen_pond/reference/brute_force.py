def fewest_slides(pond: list[str]) -> int:
    def slide(r: int, c: int, dr: int, dc: int) -> list[tuple[int, int]]:
        y, x = r + dr, c + dc
        if not (0 <= y < len(pond) and 0 <= x < len(pond[0])) or pond[y][x] == "#":
            return [(r, c)]
        if pond[y][x] == "~":
            return []
        return [(y, x)] if pond[y][x] == "*" else slide(y, x, dr, dc)

    places = {(r, line.index("P")) for r, line in enumerate(pond) if "P" in line}
    for count in range(len(pond) * len(pond[0])):
        if any(pond[r][c] == "F" for r, c in places):
            return count
        places = {
            end
            for r, c in places
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))
            for end in slide(r, c, dr, dc)
        }
    return -1
