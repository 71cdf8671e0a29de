from heapq import heappop, heappush


def price_calendar(promos: list[list[int]]) -> list[list[int]]:
    assert len(promos) <= 50_000 and all(len(promo) == 3 for promo in promos)
    assert all(0 <= s < e <= 10**9 and 1 <= price <= 1_000 for s, e, price in promos)
    times = sorted({time for promo in promos for time in promo[:2]})
    waiting = sorted(range(len(promos)), key=lambda i: promos[i][0], reverse=True)
    running: list[tuple[int, int, int, int]] = []
    rows: list[list[int]] = []
    for index, time in enumerate(times):
        while waiting and promos[waiting[-1]][0] == time:
            booking = waiting.pop()
            start, end, price = promos[booking]
            heappush(running, (end - start, -booking, end, price))
        while running and running[0][2] <= time:
            heappop(running)
        if not running:
            continue
        price = running[0][3]
        if rows and rows[-1][1] == time and rows[-1][2] == price:
            rows[-1][1] = times[index + 1]
        else:
            rows.append([time, times[index + 1], price])
    return rows
