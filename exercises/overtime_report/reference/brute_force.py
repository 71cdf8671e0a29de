def overtime_totals(minutes: list[int], standard: int, periods: list[list[int]]) -> list[int]:
    return [sum(day - standard for day in minutes[a : b + 1] if day > standard) for a, b in periods]
