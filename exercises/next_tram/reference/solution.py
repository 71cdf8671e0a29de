from bisect import bisect_left


class NextTram:
    def __init__(self, departures: list[int], period: int) -> None:
        assert 1 <= period <= 10**6 and 1 <= len(departures) <= 10_000
        assert all(0 <= time < period for time in departures)
        assert all(departures[i - 1] < departures[i] for i in range(1, len(departures)))
        self._times = [*departures, departures[0] + period]
        self._period = period
        self._calls = 0

    def wait_time(self, now: int, walk: int) -> int:
        self._calls += 1
        assert self._calls <= 10_000 and 0 <= now <= 10**8 and 0 <= walk <= 10**8
        arrival = (now + walk) % self._period
        return self._times[bisect_left(self._times, arrival)] - arrival
