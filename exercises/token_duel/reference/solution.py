from collections import deque


def game_lengths(spaces: int, arrows: list[list[int]]) -> list[int]:
    assert 1 <= spaces <= 100_000 and len(arrows) <= 150_000
    assert all(len(arrow) == 2 for arrow in arrows)
    assert all(0 <= a < spaces and 0 <= b < spaces for a, b in arrows)
    assert len({a * spaces + b for a, b in arrows}) == len(arrows)
    sources: list[list[int]] = [[] for _ in range(spaces)]
    options = [0] * spaces
    for a, b in arrows:
        sources[b].append(a)
        options[a] += 1
    lengths = [-1 if count else 0 for count in options]
    queue = deque(space for space in range(spaces) if lengths[space] == 0)
    while queue:
        space = queue.popleft()
        losing = lengths[space] % 2 == 0  # The player to move loses a game of even length.
        for source in sources[space]:
            options[source] -= 1
            if lengths[source] == -1 and (losing or options[source] == 0):
                lengths[source] = lengths[space] + 1
                queue.append(source)
    return lengths
