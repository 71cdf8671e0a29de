def quietest_start(visitors: list[int], length: int) -> int:
    count = len(visitors)
    assert 1 <= length <= count <= 300_000
    assert all(0 <= number <= 1_000 for number in visitors)
    total = fewest = sum(visitors[:length])
    best = 0
    for start in range(1, count):
        total += visitors[(start + length - 1) % count] - visitors[start - 1]
        if total < fewest:
            fewest, best = total, start
    return best
