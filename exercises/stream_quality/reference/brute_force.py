def best_bitrates(bandwidth: list[int], warmup: int) -> list[int]:
    n = len(bandwidth)
    return [
        max((min(bandwidth[i : i + k + warmup]) for i in range(n - k - warmup + 1)), default=0)
        for k in range(1, n + 1)
    ]
