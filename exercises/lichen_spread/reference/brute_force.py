def year_covered(hardness: list[list[int]], row: int, col: int) -> list[list[int]]:
    years = {(row, col): 0}
    while True:
        options = [
            (value, r, c)
            for r, line in enumerate(hardness)
            for c, value in enumerate(line)
            if value and (r, c) not in years and any(abs(r - y) + abs(c - x) == 1 for y, x in years)
        ]
        if not options:
            return [
                [years.get((r, c), -1) for c in range(len(line))] for r, line in enumerate(hardness)
            ]
        years[min(options)[1:]] = len(years)
