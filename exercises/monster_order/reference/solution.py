def least_health(damage: list[int], healing: list[int]) -> int:
    assert len(damage) == len(healing) <= 100_000 and all(
        0 <= value <= 1_000_000 for value in damage + healing
    )
    gains = [i for i in range(len(damage)) if healing[i] >= damage[i]]
    losses = [i for i in range(len(damage)) if healing[i] < damage[i]]
    gains.sort(key=lambda i: damage[i])
    losses.sort(key=lambda i: -healing[i])
    change = lowest = 0
    for i in gains + losses:
        change -= damage[i]
        lowest = min(lowest, change)
        change += healing[i]
    return 1 - lowest
