def finish_time(printers: list[list[int]], badges: int) -> int:
    times = [0]
    for seconds, batch, rest in printers:
        clock = 0
        for number in range(1, badges + 1):
            clock += seconds
            times.append(clock)
            if number % batch == 0:
                clock += rest
    return sorted(times)[badges]
