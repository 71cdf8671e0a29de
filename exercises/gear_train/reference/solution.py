def gear_motion(gears: int, meshes: list[list[int]], axles: list[list[int]]) -> list[str]:
    assert 1 <= gears <= 10_000 and len(meshes) <= 10_000 and len(axles) <= 10_000
    assert all(
        len(pair) == len(set(pair)) == 2 and all(0 <= value <= gears - 1 for value in pair)
        for pair in meshes + axles
    )
    links: list[list[tuple[int, int]]] = [[] for _ in range(gears)]
    for pairs, sign in ((meshes, -1), (axles, 1)):
        for a, b in pairs:
            links[a].append((b, sign))
            links[b].append((a, sign))
    spin = [0] * gears
    words = ["idle"] * gears
    for first in range(gears):
        if spin[first]:
            continue
        spin[first] = 1
        group = [first]
        jammed = False
        for gear in group:
            for other, sign in links[gear]:
                if not spin[other]:
                    spin[other] = spin[gear] * sign
                    group.append(other)
                elif spin[other] != spin[gear] * sign:
                    jammed = True
        for gear in group:
            if jammed:
                words[gear] = "jammed"
            elif first == 0:
                words[gear] = "cw" if spin[gear] == 1 else "ccw"
    return words
