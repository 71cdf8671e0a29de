def least_mismatch(beam: list[int], core: list[int]) -> int:
    if not beam or not core:
        return -1 if beam or core else 0
    totals = []
    for a, b in ((1, 1), (1, 2), (2, 1)):
        if a <= len(beam) and b <= len(core):
            rest = least_mismatch(beam[a:], core[b:])
            if rest >= 0:
                totals.append(rest + abs(sum(beam[:a]) - sum(core[:b])))
    return min(totals, default=-1)
