from __future__ import annotations

from dataclasses import dataclass, field


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


@dataclass
class Dock:
    free: int
    line: list[str] = field(default_factory=list)
    hires: int = 0


class CycleHire:
    def __init__(self) -> None:
        self.now = 0
        self.docks: dict[str, Dock] = {}
        self.trails: dict[str, list[tuple[int, str]]] = {}
        self.repairs: list[tuple[int, str, str]] = []  # Due time, bike and dock.

    def add_dock(self, dock: str, slots: int) -> bool:
        assert is_name(dock)
        assert 1 <= slots <= 100
        if dock in self.docks:
            return False
        self.docks[dock] = Dock(slots)
        return True

    def park(self, bike: str, dock: str) -> bool:
        assert is_name(bike)
        assert is_name(dock)
        if dock not in self.docks or self.docks[dock].free == 0:
            return False
        if bike in self.trails and self.trails[bike][-1][1] != "hired":
            return False
        self.docks[dock].free -= 1
        self._join_line(bike, dock, self.now)
        return True

    def take(self, dock: str) -> str | None:
        assert is_name(dock)
        place = self.docks.get(dock)
        if place is None or not place.line:
            return None
        bike = place.line.pop(0)
        place.free += 1
        place.hires += 1
        self.trails[bike].append((self.now, "hired"))
        return bike

    def busiest_docks(self, n: int) -> list[str]:
        assert 1 <= n <= 100
        names = sorted(self.docks, key=lambda name: (-self.docks[name].hires, name))
        return [f"{name}({self.docks[name].hires})" for name in names[:n]]

    def docks_with_room(self) -> list[str]:
        names = [name for name, place in self.docks.items() if place.free > 0]
        return sorted(names, key=lambda name: (-self.docks[name].free, name))

    def repair_at(self, timestamp: int, bike: str, duration: int) -> bool:
        assert is_name(bike)
        assert 1 <= duration <= 100000
        self._advance(timestamp)
        for name, place in self.docks.items():
            if bike in place.line:
                place.line.remove(bike)
                self.trails[bike].append((timestamp, f"repair:{name}"))
                self.repairs.append((timestamp + duration, bike, name))
                return True
        return False

    def where_was(self, bike: str, moment: int) -> str | None:
        assert is_name(bike)
        assert 0 <= moment <= 100000
        if moment > self.now:
            return None
        states = [state for time, state in self.trails.get(bike, []) if time <= moment]
        return states[-1] if states else None

    def minutes_hired(self, bike: str) -> int:
        assert is_name(bike)
        total = 0
        end = self.now
        for start, state in reversed(self.trails.get(bike, [])):
            if state == "hired":
                total += end - start
            end = start
        return total

    def park_at(self, timestamp: int, bike: str, dock: str) -> bool:
        self._advance(timestamp)
        return self.park(bike, dock)

    def take_at(self, timestamp: int, dock: str) -> str | None:
        self._advance(timestamp)
        return self.take(dock)

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        self.now = timestamp
        # The sort is stable, so equal times stay in the order of the calls.
        self.repairs.sort(key=lambda repair: repair[0])
        while self.repairs and self.repairs[0][0] <= timestamp:
            due, bike, dock = self.repairs.pop(0)
            self._join_line(bike, dock, due)

    def _join_line(self, bike: str, dock: str, time: int) -> None:
        self.docks[dock].line.append(bike)
        self.trails.setdefault(bike, []).append((time, f"docked:{dock}"))
