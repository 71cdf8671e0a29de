def gear_motion(gears: int, meshes: list[list[int]], axles: list[list[int]]) -> list[str]:
    words = []
    for gear in range(gears):
        forced = {(gear, True)}
        for _ in range(2 * gears):
            for pair in meshes + axles:
                for a, b in (pair, pair[::-1]):
                    if pair in meshes:
                        forced |= {(b, not way) for g, way in forced if g == a}
                    if pair in axles:
                        forced |= {(b, way) for g, way in forced if g == a}
        if (gear, False) in forced:
            words.append("jammed")
        else:
            words.append("cw" if (0, True) in forced else "ccw" if (0, False) in forced else "idle")
    return words
