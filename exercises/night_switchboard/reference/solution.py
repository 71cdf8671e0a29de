from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

NEVER = 10**9  # Later than any timestamp.


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


@dataclass
class Setting:
    target: str | None
    start: int
    end: int


class Switchboard:
    def __init__(self) -> None:
        self.now = 0
        self.added: dict[str, int] = {}
        self.settings: dict[str, list[Setting]] = {}
        self.answered: Counter[str] = Counter()

    def add_line(self, line: str) -> bool:
        assert is_name(line)
        if line in self.added:
            return False
        self.added[line] = self.now
        self.settings[line] = []
        return True

    def forward(self, line: str, target: str) -> bool:
        assert is_name(line)
        assert is_name(target)
        return self._forward(line, target, self.now, NEVER)

    def cancel(self, line: str) -> bool:
        assert is_name(line)
        if line not in self.added or self._target(line, self.now) is None:
            return False
        self.settings[line].append(Setting(None, self.now, NEVER))
        return True

    def dial(self, line: str) -> str | None:
        assert is_name(line)
        answer = self._answer(line, self.now) if line in self.added else None
        if answer is not None:
            self.answered[answer] += 1
        return answer

    def busiest(self, n: int) -> list[str]:
        assert 1 <= n <= 100
        names = sorted(self.answered, key=lambda name: (-self.answered[name], name))
        return [f"{name}({self.answered[name]})" for name in names[:n]]

    def covering(self, line: str) -> list[str]:
        assert is_name(line)
        names = [
            name for name in self.added if name != line and self._answer(name, self.now) == line
        ]
        return sorted(names, key=lambda name: (len(self._route(name, self.now)), name))

    def forward_at(self, timestamp: int, line: str, target: str, delay: int, duration: int) -> bool:
        assert is_name(line)
        assert is_name(target)
        assert 0 <= delay <= 100000
        assert 1 <= duration <= 100000
        self._advance(timestamp)
        start = timestamp + delay
        return self._forward(line, target, start, start + duration)

    def undo(self, line: str) -> bool:
        assert is_name(line)
        for setting in reversed(self.settings.get(line, [])):
            if setting.end > self.now:
                setting.end = self.now
                return True
        return False

    def route_on(self, line: str, moment: int) -> list[str]:
        assert is_name(line)
        assert 0 <= moment <= 100000
        if line not in self.added or not self.added[line] <= moment <= self.now:
            return []
        return self._route(line, moment)

    def lost_minutes(self, line: str) -> int | None:
        assert is_name(line)
        if line not in self.added:
            return None
        # Routes can change only where some setting starts or ends.
        edges = {self.now}
        for settings in self.settings.values():
            for setting in settings:
                edges.update((setting.start, setting.end))
        times = sorted(time for time in edges if time <= self.now)
        return sum(
            times[i + 1] - times[i]
            for i in range(len(times) - 1)
            if self._answer(line, times[i]) is None
        )

    def cancel_at(self, timestamp: int, line: str) -> bool:
        self._advance(timestamp)
        return self.cancel(line)

    def dial_at(self, timestamp: int, line: str) -> str | None:
        self._advance(timestamp)
        return self.dial(line)

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        self.now = timestamp

    def _forward(self, line: str, target: str, start: int, end: int) -> bool:
        if line not in self.added or target not in self.added:
            return False
        if line in self._route(target, self.now):
            return False
        self.settings[line].append(Setting(target, start, end))
        return True

    def _target(self, line: str, time: int) -> str | None:
        for setting in reversed(self.settings[line]):
            if setting.start <= time < setting.end:
                return setting.target
        return None

    def _route(self, line: str, time: int) -> list[str]:
        route: dict[str, None] = {}  # A set that keeps its order.
        step: str | None = line
        while step is not None and step not in route:
            route[step] = None
            step = self._target(step, time)
        return list(route)

    def _answer(self, line: str, time: int) -> str | None:
        last = self._route(line, time)[-1]
        return last if self._target(last, time) is None else None
