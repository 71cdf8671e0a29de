def quietest_start(visitors: list[int], length: int) -> int:
    totals = [sum((visitors * 2)[i : i + length]) for i in range(len(visitors))]
    return totals.index(min(totals))
