from heapq import heappop, heappush


def lightest_loads(weights: list[int], k: int) -> list[int]:
    assert 1 <= len(weights) <= 100_000 and 1 <= k <= 100_000
    assert all(1 <= value <= 10**9 for value in weights)
    ordered = sorted(weights)
    heap = [(ordered[0], 0)]  # A selection's total and the position of its last weight.
    loads: list[int] = []
    while heap and len(loads) < k:
        total, last = heappop(heap)
        loads.append(total)
        if last + 1 < len(ordered):
            added = total + ordered[last + 1]
            heappush(heap, (added, last + 1))
            heappush(heap, (added - ordered[last], last + 1))
    return loads
