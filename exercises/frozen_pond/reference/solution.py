from collections import deque


def fewest_slides(pond: list[str]) -> int:
    assert 1 <= len(pond) <= 40 and 1 <= len(pond[0]) <= 40
    assert all(len(line) == len(pond[0]) and set(line) <= set(".#*~PF") for line in pond)
    assert "".join(pond).count("P") == 1 and "".join(pond).count("F") == 1
    squares = {(r, c): kind for r, line in enumerate(pond) for c, kind in enumerate(line)}
    start = next(place for place, kind in squares.items() if kind == "P")
    slides = {start: 0}
    queue = deque([start])
    while queue:
        place = queue.popleft()
        if squares[place] == "F":
            return slides[place]
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = place
            while squares.get((r + dr, c + dc), "#") != "#":
                r += dr
                c += dc
                if squares[r, c] in "*~":
                    break
            if squares[r, c] != "~" and (r, c) not in slides:
                slides[r, c] = slides[place] + 1
                queue.append((r, c))
    return -1
