# Checking a block takes time linear in its length, so each timeline has a budget for it.
CHECKED_STEPS = 600_000


class FilmTimeline:
    def __init__(self, clips: int) -> None:
        assert 1 <= clips <= 300_000
        # A ring in which 0 stands for both ends of the timeline.
        self._right = [*range(1, clips + 1), 0]
        self._left = [clips, *range(clips)]
        self._calls = 0
        self._steps = 0

    def _check(self, *clips: int) -> None:
        self._calls += 1
        assert self._calls <= 120_000
        for clip in clips:
            assert 0 <= clip < len(self._right)

    def _check_block(self, first: int, last: int, after: int) -> None:
        assert first != 0 and last != 0 and after not in (first, last)
        while first != last and self._steps < CHECKED_STEPS:
            self._steps += 1
            first = self._right[first]
            assert first not in (0, after)

    def _link(self, left: int, right: int) -> None:
        self._right[left] = right
        self._left[right] = left

    def shift(self, first: int, last: int, after: int) -> None:
        self._check(first, last, after)
        self._check_block(first, last, after)
        self._link(self._left[first], self._right[last])
        self._link(last, self._right[after])
        self._link(after, first)

    def flip(self) -> None:
        self._check()
        self._left, self._right = self._right, self._left

    def next_clip(self, clip: int) -> int:
        self._check(clip)
        return self._right[clip]
