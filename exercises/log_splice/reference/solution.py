def count_cuts(stamps: list[int], longest: int) -> int:
    count = len(stamps)
    assert 1 <= longest <= count <= 300_000
    assert all(0 <= stamp <= 10**9 for stamp in stamps)
    # `resume` is the first line that may follow the cut.
    resume = count - 1
    while resume > 0 and stamps[resume - 1] < stamps[resume]:
        resume -= 1
    cuts = 0
    for start in range(count):
        if start >= 2 and stamps[start - 2] >= stamps[start - 1]:
            break
        while start > 0 and resume < count and stamps[resume] <= stamps[start - 1]:
            resume += 1
        first = max(resume, start + 1)
        last = min(count, start + longest)
        cuts += max(0, last - first + 1)
    return cuts
