def runs_up_to(steps: list[int], limit: int) -> int:
    runs = start = total = 0
    for end, step in enumerate(steps):
        total += step
        while total > limit:
            total -= steps[start]
            start += 1
        runs += end - start + 1
    return runs


def medley_length(tracks: list[int], overlap: int, rank: int) -> int:
    count = len(tracks)
    assert 1 <= count <= 30_000 and 1 <= rank <= count * (count + 1) // 2
    assert all(0 <= overlap < track <= 1_000 for track in tracks)
    steps = [track - overlap for track in tracks]
    low, high = min(steps), sum(steps)
    while low < high:
        middle = (low + high) // 2
        if runs_up_to(steps, middle) >= rank:
            high = middle
        else:
            low = middle + 1
    return low + overlap
