def price_calendar(promos: list[list[int]]) -> list[list[int]]:
    def price_at(time: int) -> int:
        live = [promo for promo in reversed(promos) if promo[0] <= time < promo[1]]
        return min(live, key=lambda promo: promo[1] - promo[0])[2] if live else 0

    times = sorted({time for promo in promos for time in promo[:2]})
    edges = [time for time in times if price_at(time) != price_at(time - 1)]
    return [[time, edges[i + 1], price_at(time)] for i, time in enumerate(edges) if price_at(time)]
