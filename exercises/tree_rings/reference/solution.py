def least_mismatch(beam: list[int], core: list[int]) -> int:
    assert (
        1 <= len(beam) <= 300
        and 1 <= len(core) <= 300
        and all(1 <= value <= 1000 for value in beam + core)
    )
    impossible = 10**9
    cost = [[impossible] * (len(core) + 1) for _ in range(len(beam) + 1)]
    cost[0][0] = 0
    for i in range(1, len(beam) + 1):
        for j in range(1, len(core) + 1):
            for a, b in ((1, 1), (1, 2), (2, 1)):
                if a <= i and b <= j:
                    gap = abs(sum(beam[i - a : i]) - sum(core[j - b : j]))
                    cost[i][j] = min(cost[i][j], cost[i - a][j - b] + gap)
    return cost[-1][-1] if cost[-1][-1] < impossible else -1
