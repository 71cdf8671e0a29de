def echo_times(parents: list[int], delays: list[int]) -> list[int]:
    n = len(parents) + 1
    assert n <= 100_000 and len(delays) == n - 1
    assert all(0 <= parent <= i for i, parent in enumerate(parents))
    assert all(1 <= value <= 1000 for value in delays)
    # The two longest ways down from each chamber, through different children.
    longest = [0] * n
    second = [0] * n
    for child in range(n - 1, 0, -1):
        parent = parents[child - 1]
        way = longest[child] + delays[child - 1]
        if way > longest[parent]:
            second[parent] = longest[parent]
            longest[parent] = way
        elif way > second[parent]:
            second[parent] = way
    upward = [0] * n
    for child in range(1, n):
        parent = parents[child - 1]
        delay = delays[child - 1]
        sideways = second[parent] if longest[child] + delay == longest[parent] else longest[parent]
        upward[child] = delay + max(upward[parent], sideways)
    return [max(longest[i], upward[i]) for i in range(n)]
