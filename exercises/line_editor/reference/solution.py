import re


class LineEditor:
    def __init__(self) -> None:
        # The top of each stack is the character next to the cursor.
        self._left: list[str] = []
        self._right: list[str] = []
        self._clipboard = ""
        self._calls = 0

    def _check(self, valid: bool = True) -> None:
        self._calls += 1
        assert valid and self._calls <= 2_000

    def write(self, text: str) -> None:
        self._check(re.fullmatch("[a-z ]{0,100}", text) is not None)
        self._left.extend(text)

    def move_cursor(self, steps: int) -> int:
        self._check(-100 <= steps <= 100)
        source, target = (self._right, self._left) if steps > 0 else (self._left, self._right)
        for _ in range(min(abs(steps), len(source))):
            target.append(source.pop())
        return len(self._left)

    def cut(self, count: int) -> str:
        self._check(0 <= count <= 100)
        start = max(0, len(self._left) - count)
        removed = "".join(self._left[start:])
        del self._left[start:]
        if removed:
            self._clipboard = removed
        return removed

    def paste(self) -> None:
        self._check()
        self._left.extend(self._clipboard)

    def show(self) -> str:
        self._check()
        return "".join(self._left) + "|" + "".join(reversed(self._right))
