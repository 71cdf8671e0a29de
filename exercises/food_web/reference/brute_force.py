def collapse_seasons(needs: list[int], eats: list[list[int]], lost: list[int]) -> list[int]:
    died = dict.fromkeys(lost, 0)
    for season in range(1, len(needs) + 1):
        starving = [
            i
            for i, need in enumerate(needs)
            if sum(a == i and b not in died for a, b in eats) < need
        ]
        for i in starving:
            died.setdefault(i, season)
    return [died.get(i, -1) for i in range(len(needs))]
