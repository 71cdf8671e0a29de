class SnowRecord:
    def __init__(self, percent: int) -> None:
        self.percent = percent
        self.depths: list[int] = []

    def record(self, depth: int) -> int:
        self.depths.append(depth)
        return min(
            limit
            for limit in self.depths
            if 100 * sum(d <= limit for d in self.depths) >= self.percent * len(self.depths)
        )
