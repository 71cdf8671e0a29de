HALF_DAYS = {".": 0, "h": 1, "w": 2}


def longest_break(days: str, leave: int) -> int:
    assert len(days) <= 5_000 and set(days) <= set(".hw!")
    assert 0 <= leave <= 5_000
    best = start = spent = 0
    for end, day in enumerate(days):
        if day == "!":
            start, spent = end + 1, 0
            continue
        spent += HALF_DAYS[day]
        while spent > 2 * leave:
            spent -= HALF_DAYS[days[start]]
            start += 1
        best = max(best, end - start + 1)
    return best
