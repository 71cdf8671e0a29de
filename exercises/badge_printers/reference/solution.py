def ready_by(printers: list[list[int]], time: int) -> int:
    ready = 0
    for seconds, batch, rest in printers:
        cycles, left = divmod(time, seconds * batch + rest)
        ready += cycles * batch + min(batch, left // seconds)
    return ready


def finish_time(printers: list[list[int]], badges: int) -> int:
    assert 1 <= len(printers) <= 1_000 and 0 <= badges <= 10**9
    assert all(len(printer) == 3 for printer in printers)
    assert all(1 <= s <= 1_000 and 1 <= b <= 1_000 and 0 <= r <= 1_000 for s, b, r in printers)
    low, high = 0, badges * (printers[0][0] + printers[0][2])
    while low < high:
        middle = (low + high) // 2
        if ready_by(printers, middle) >= badges:
            high = middle
        else:
            low = middle + 1
    return low
