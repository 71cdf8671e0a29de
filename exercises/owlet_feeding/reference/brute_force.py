def final_weights(chicks: list[int], morsels: list[int]) -> list[int]:
    weights = list(chicks)
    for morsel in morsels:
        weights[weights.index(min(weights))] += morsel
    return weights
