from __future__ import annotations

from dataclasses import dataclass, replace


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


@dataclass(frozen=True)
class Notice:
    size: int
    ends: int | None
    reads: int = 0


Board = dict[str, Notice]


def still_up(board: Board, day: int) -> Board:
    return {name: item for name, item in board.items() if item.ends is None or day < item.ends}


def ranked(board: Board) -> list[str]:
    names = sorted(board, key=lambda name: (-board[name].reads, name))
    return [f"{name}({board[name].reads})" for name in names]


class NoticeBoard:
    def __init__(self, space: int) -> None:
        assert 1 <= space <= 1000
        self.space = space
        self.now = 0
        self.board: Board = {}
        # The board at the end of each day that the clock has stopped on and left.
        self.past: list[tuple[int, Board]] = []

    def pin(self, notice: str, size: int) -> bool:
        assert is_name(notice)
        assert 1 <= size <= 1000
        return self._pin(notice, Notice(size, None))

    def read(self, notice: str) -> int | None:
        assert is_name(notice)
        item = self.board.get(notice)
        if item is None:
            return None
        self.board[notice] = replace(item, reads=item.reads + 1)
        return item.reads + 1

    def unpin(self, notice: str) -> bool:
        assert is_name(notice)
        return self.board.pop(notice, None) is not None

    def free_space(self) -> int:
        return self.space - sum(item.size for item in self.board.values())

    def most_read(self, n: int) -> list[str]:
        assert 1 <= n <= 100
        return ranked(self.board)[:n]

    def make_room(self, size: int) -> list[str]:
        assert 1 <= size <= 1000
        if size > self.space:
            return []
        removed = []
        while self.free_space() < size:
            _, _, name = min((item.reads, -item.size, key) for key, item in self.board.items())
            self.unpin(name)
            removed.append(name)
        return removed

    def pin_at(self, timestamp: int, notice: str, size: int, lifetime: int) -> bool:
        assert is_name(notice)
        assert 1 <= size <= 1000
        assert 1 <= lifetime <= 100000
        self._advance(timestamp)
        return self._pin(notice, Notice(size, timestamp + lifetime))

    def board_on(self, moment: int) -> list[str]:
        assert 0 <= moment <= 100000
        return ranked(self._as_of(moment)) if moment <= self.now else []

    def restore_at(self, timestamp: int, moment: int) -> int | None:
        assert 0 <= moment <= 100000
        self._advance(timestamp)
        if moment > timestamp:
            return None
        shift = timestamp - moment
        self.board = {
            name: item if item.ends is None else replace(item, ends=item.ends + shift)
            for name, item in self._as_of(moment).items()
        }
        return len(self.board)

    def read_at(self, timestamp: int, notice: str) -> int | None:
        self._advance(timestamp)
        return self.read(notice)

    def unpin_at(self, timestamp: int, notice: str) -> bool:
        self._advance(timestamp)
        return self.unpin(notice)

    def most_read_at(self, timestamp: int, n: int) -> list[str]:
        self._advance(timestamp)
        return self.most_read(n)

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        if timestamp > self.now:
            self.past.append((self.now, self.board))
            self.board = still_up(self.board, timestamp)
            self.now = timestamp

    def _pin(self, name: str, item: Notice) -> bool:
        if name in self.board or item.size > self.free_space():
            return False
        self.board[name] = item
        return True

    def _as_of(self, moment: int) -> Board:
        boards = [*self.past, (self.now, self.board)]
        board = next(board for day, board in reversed(boards) if day <= moment)
        return still_up(board, moment)
