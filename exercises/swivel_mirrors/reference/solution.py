def exit_ports(table: list[str], shots: list[int]) -> list[str]:
    assert 1 <= len(table) <= 12 and 1 <= len(table[0]) <= 12
    assert all(len(line) == len(table[0]) and set(line) <= set(".ud") for line in table)
    height, width = len(table), len(table[0])
    assert len(shots) <= 100 and all(0 <= value <= height - 1 for value in shots)
    squares = [list(line) for line in table]
    ports = []
    for row in shots:
        col, down, right = 0, 0, 1
        while 0 <= row < height and 0 <= col < width:
            if squares[row][col] == "u":
                down, right = -right, -down
                squares[row][col] = "d"
            elif squares[row][col] == "d":
                down, right = right, down
                squares[row][col] = "u"
            row += down
            col += right
        if down:
            ports.append(f"T{col}" if down < 0 else f"B{col}")
        else:
            ports.append(f"L{row}" if right < 0 else f"R{row}")
    return ports
