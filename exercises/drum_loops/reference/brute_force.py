def group_loops(patterns: list[str]) -> list[list[int]]:
    groups: list[list[int]] = []
    for i, a in enumerate(patterns):
        for group in groups:
            b = patterns[group[0]]
            if a * len(b) in b * (2 * len(a)):
                group.append(i)
                break
        else:
            groups.append([i])
    return groups
