from heapq import heapify, heapreplace


def final_weights(chicks: list[int], morsels: list[int]) -> list[int]:
    assert 1 <= len(chicks) <= 150_000 and len(morsels) <= 150_000
    assert all(1 <= value <= 1000 for value in chicks + morsels)
    weights = list(chicks)
    n = len(weights)
    # The key weight * n + position orders chicks by weight, then by position.
    heap = [weight * n + i for i, weight in enumerate(weights)]
    heapify(heap)
    for morsel in morsels:
        chick = heap[0] % n
        weights[chick] += morsel
        heapreplace(heap, weights[chick] * n + chick)
    return weights
