from __future__ import annotations

from dataclasses import dataclass, field

NEVER = 10**9  # Later than any timestamp.


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


BAN_DAYS = 10


@dataclass
class Entry:
    driver: str
    day: int
    offence: int | None = None  # A pardon has no number.
    points: int = 0
    lapses: int = NEVER


@dataclass
class Outcome:
    counting: list[Entry] = field(default_factory=list)
    bans: list[tuple[int, int]] = field(default_factory=list)  # First day and day over.

    def points(self, day: int) -> int:
        return sum(entry.points for entry in self.counting if day < entry.lapses)

    def banned(self, day: int) -> bool:
        return bool(self.bans) and day < self.bans[-1][1]


class RaceStewards:
    def __init__(self, limit: int) -> None:
        assert 1 <= limit <= 100
        self.limit = limit
        self.now = 0
        self.offences = 0
        self.drivers: set[str] = set()
        self.entries: list[Entry] = []

    def enrol(self, driver: str) -> bool:
        assert is_name(driver)
        if driver in self.drivers:
            return False
        self.drivers.add(driver)
        return True

    def penalise(self, driver: str, points: int) -> int | None:
        assert is_name(driver)
        assert 1 <= points <= 100
        return self._penalise(driver, points, NEVER)

    def standing(self, driver: str) -> str | None:
        assert is_name(driver)
        if driver not in self.drivers:
            return None
        outcome = self._replay(driver)
        return "banned" if outcome.banned(self.now) else f"points:{outcome.points(self.now)}"

    def pardon(self, driver: str) -> bool:
        assert is_name(driver)
        if not self._replay(driver).banned(self.now):
            return False
        self.entries.append(Entry(driver, self.now))
        return True

    def watch_list(self, n: int) -> list[str]:
        assert 1 <= n <= 100
        rows = []
        for driver in self.drivers:
            outcome = self._replay(driver)
            if outcome.points(self.now) > 0:
                rows.append((-outcome.points(self.now), -len(outcome.bans), driver))
        return [f"{driver}({-points})" for points, _, driver in sorted(rows)[:n]]

    def ban_count(self, driver: str) -> int | None:
        assert is_name(driver)
        return len(self._replay(driver).bans) if driver in self.drivers else None

    def penalise_at(self, timestamp: int, driver: str, points: int, lifetime: int) -> int | None:
        assert is_name(driver)
        assert 1 <= points <= 100
        assert 1 <= lifetime <= 100000
        self._advance(timestamp)
        return self._penalise(driver, points, timestamp + lifetime)

    def overturn(self, offence: int) -> bool:
        assert 1 <= offence <= 1000
        before = len(self.entries)
        self.entries = [entry for entry in self.entries if entry.offence != offence]
        return len(self.entries) < before

    def merge_drivers(self, keep: str, other: str) -> bool:
        assert is_name(keep)
        assert is_name(other)
        if keep == other or keep not in self.drivers or other not in self.drivers:
            return False
        self.drivers.remove(other)
        for entry in self.entries:
            if entry.driver == other:
                entry.driver = keep
        return True

    def days_banned(self, driver: str) -> int | None:
        assert is_name(driver)
        if driver not in self.drivers:
            return None
        return sum(min(end, self.now) - start for start, end in self._replay(driver).bans)

    def standing_at(self, timestamp: int, driver: str) -> str | None:
        self._advance(timestamp)
        return self.standing(driver)

    def pardon_at(self, timestamp: int, driver: str) -> bool:
        self._advance(timestamp)
        return self.pardon(driver)

    def watch_list_at(self, timestamp: int, n: int) -> list[str]:
        self._advance(timestamp)
        return self.watch_list(n)

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        self.now = timestamp

    def _penalise(self, driver: str, points: int, lapses: int) -> int | None:
        if driver not in self.drivers:
            return None
        self.offences += 1
        self.entries.append(Entry(driver, self.now, self.offences, points, lapses))
        return self.offences

    def _replay(self, driver: str) -> Outcome:
        outcome = Outcome()
        for entry in self.entries:
            if entry.driver != driver:
                continue
            if outcome.banned(entry.day):
                if entry.offence is None:
                    outcome.bans[-1] = (outcome.bans[-1][0], entry.day)
            elif entry.offence is not None:
                outcome.counting.append(entry)
                if outcome.points(entry.day) >= self.limit:
                    length = BAN_DAYS * (len(outcome.bans) + 1)
                    outcome.bans.append((entry.day, entry.day + length))
                    outcome.counting.clear()
        return outcome
