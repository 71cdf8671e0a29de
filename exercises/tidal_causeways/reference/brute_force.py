def earliest_arrival(islands: int, cycle: int, causeways: list[list[int]]) -> int:
    reached = [{0} for _ in range((islands + 1) * cycle)]
    for time in range(islands * cycle):
        if islands - 1 in reached[time]:
            return time
        reached[time + 1] |= reached[time]
        for a, b, walk, dry in causeways:
            if time % cycle + walk <= dry and reached[time] & {a, b}:
                reached[time + walk] |= {a, b}
    return -1
