class NextTram:
    def __init__(self, departures: list[int], period: int) -> None:
        self.departures = departures
        self.period = period

    def wait_time(self, now: int, walk: int) -> int:
        return min((time - now - walk) % self.period for time in self.departures)
