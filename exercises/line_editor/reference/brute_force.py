class LineEditor:
    def __init__(self) -> None:
        self.line = self.clipboard = ""
        self.at = 0

    def write(self, text: str) -> None:
        self.line = self.line[: self.at] + text + self.line[self.at :]
        self.at += len(text)

    def move_cursor(self, steps: int) -> int:
        self.at = max(0, min(len(self.line), self.at + steps))
        return self.at

    def cut(self, count: int) -> str:
        end = self.at
        removed = self.line[self.move_cursor(-count) : end]
        self.line = self.line[: self.at] + self.line[end:]
        self.clipboard = removed or self.clipboard
        return removed

    def paste(self) -> None:
        self.write(self.clipboard)

    def show(self) -> str:
        return self.line[: self.at] + "|" + self.line[self.at :]
