import re
from collections import Counter

LIMIT = 1_000_000


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class Leaderboard:
    def __init__(self) -> None:
        self._totals: Counter[str] = Counter()
        self._rounds: Counter[str] = Counter()

    def record(self, player: str, points: int) -> int:
        assert re.fullmatch("[a-z0-9]{1,20}", player) and in_range(points)
        self._totals[player] += points
        self._rounds[player] += 1
        return self._totals[player]

    def top(self, n: int) -> list[str]:
        assert in_range(n)
        ranked = sorted(self._totals, key=lambda player: (self._merit(player), player))
        places: dict[tuple[int, int], int] = {}
        lines = []
        for position, player in enumerate(ranked[: max(n, 0)], start=1):
            place = places.setdefault(self._merit(player), position)
            lines.append(f"{place}. {player}({self._totals[player]})")
        return lines

    def _merit(self, player: str) -> tuple[int, int]:
        """What decides a place; lower is better."""
        return -self._totals[player], self._rounds[player]
