def walking_costs(gaps: list[int], picks: list[int]) -> list[int]:
    bays = range(len(picks))
    return [sum(2 * picks[j] * sum(gaps[min(i, j) : max(i, j)]) for j in bays) for i in bays]
