from heapq import heappop, heappush


def earliest_arrival(islands: int, cycle: int, causeways: list[list[int]]) -> int:
    assert 1 <= islands <= 10_000 and 2 <= cycle <= 1000 and len(causeways) <= 20_000
    assert all(len(causeway) == 4 for causeway in causeways)
    exits: list[list[tuple[int, int, int]]] = [[] for _ in range(islands)]
    for a, b, walk, dry in causeways:
        assert 0 <= a < islands and 0 <= b < islands and a != b
        assert 1 <= walk < cycle and 1 <= dry < cycle
        if walk <= dry:
            exits[a].append((b, walk, dry))
            exits[b].append((a, walk, dry))
    settled = [False] * islands
    heap = [(0, 0)]
    while heap:
        time, island = heappop(heap)
        if island == islands - 1:
            return time
        if settled[island]:
            continue
        settled[island] = True
        phase = time % cycle
        for other, walk, dry in exits[island]:
            wait = 0 if phase + walk <= dry else cycle - phase
            heappush(heap, (time + wait + walk, other))
    return -1
