from collections import deque


def collapse_seasons(needs: list[int], eats: list[list[int]], lost: list[int]) -> list[int]:
    n = len(needs)
    assert 1 <= n <= 100_000 and len(eats) <= 150_000
    assert all(len(pair) == 2 for pair in eats)
    assert all(0 <= a < n and 0 <= b < n and a != b for a, b in eats)
    assert len({a * n + b for a, b in eats}) == len(eats)
    assert len(set(lost)) == len(lost) and all(0 <= value <= n - 1 for value in lost)
    foods = [0] * n
    eaters: list[list[int]] = [[] for _ in range(n)]
    for a, b in eats:
        foods[a] += 1
        eaters[b].append(a)
    assert all(0 <= needs[i] <= foods[i] for i in range(n))
    seasons = [-1] * n
    for species in lost:
        seasons[species] = 0
    queue = deque(lost)
    while queue:
        species = queue.popleft()
        for eater in eaters[species]:
            foods[eater] -= 1
            if seasons[eater] == -1 and foods[eater] < needs[eater]:
                seasons[eater] = seasons[species] + 1
                queue.append(eater)
    return seasons
