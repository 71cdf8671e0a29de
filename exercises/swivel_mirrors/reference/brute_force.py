from collections import Counter

TURNS = {"R": "TB", "L": "BT", "T": "RL", "B": "LR"}


def exit_ports(table: list[str], shots: list[int]) -> list[str]:
    hits: Counter[tuple[int, int]] = Counter()
    ports = []
    for shot in shots:
        r, c, heading = shot, 0, "R"
        while r in range(len(table)) and c in range(len(table[0])):
            if table[r][c] != ".":
                heading = TURNS[heading][("ud".index(table[r][c]) + hits[r, c]) % 2]
                hits[r, c] += 1
            r += (heading == "B") - (heading == "T")
            c += (heading == "R") - (heading == "L")
        ports.append(heading + str(r if heading in "LR" else c))
    return ports
