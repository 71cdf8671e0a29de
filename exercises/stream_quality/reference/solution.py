def best_bitrates(bandwidth: list[int], warmup: int) -> list[int]:
    count = len(bandwidth)
    assert 1 <= count <= 200_000 and 0 <= warmup <= 250_000
    assert all(1 <= rate <= 10**6 for rate in bandwidth)
    best = [0] * (count + 1)
    rising: list[int] = []
    for end, rate in enumerate([*bandwidth, 0]):
        while rising and bandwidth[rising[-1]] >= rate:
            floor = bandwidth[rising.pop()]
            span = end - rising[-1] - 1 if rising else end
            best[span] = max(best[span], floor)
        rising.append(end)
    for span in range(count - 1, 0, -1):
        best[span] = max(best[span], best[span + 1])
    return [best[span] if span <= count else 0 for span in range(warmup + 1, warmup + count + 1)]
