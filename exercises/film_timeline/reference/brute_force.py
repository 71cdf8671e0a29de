class FilmTimeline:
    def __init__(self, clips: int) -> None:
        self.order = list(range(1, clips + 1))

    def shift(self, first: int, last: int, after: int) -> None:
        start, end = self.order.index(first), self.order.index(last) + 1
        rest = self.order[:start] + self.order[end:]
        at = rest.index(after) + 1 if after else 0
        self.order = rest[:at] + self.order[start:end] + rest[at:]

    def flip(self) -> None:
        self.order.reverse()

    def next_clip(self, clip: int) -> int:
        padded = [0, *self.order, 0]
        return padded[padded.index(clip) + 1]
