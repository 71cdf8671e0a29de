def thin_cover(shifts: list[list[int]], opens: int, closes: int, needed: int) -> list[list[int]]:
    def thin(time: int) -> bool:
        return opens <= time < closes and sum(a <= time < b for a, b in shifts) < needed

    times = sorted({opens, closes, *(time for shift in shifts for time in shift)})
    edges = [time for time in times if thin(time) != thin(time - 1)]
    return [edges[i : i + 2] for i in range(0, len(edges), 2)]
