from collections import Counter
from dataclasses import dataclass, field

LIMIT = 1_000_000
WIN, UPSET, DRAW = 3, 5, 1


@dataclass
class Match:
    id: int
    season: int
    first: str
    second: str
    first_score: int
    second_score: int
    void: bool = False


@dataclass
class Table:
    """One season, built up by playing its matches in order."""

    points: dict[str, int]
    # The margins by which each player won or lost, as (opponent, margin).
    margins: dict[str, list[tuple[str, int]]] = field(default_factory=dict)
    awards: dict[int, list[int]] = field(default_factory=dict)

    def play(self, match: Match) -> None:
        margin = match.first_score - match.second_score
        sides = [(match.first, match.second, margin), (match.second, match.first, -margin)]
        awards = [self._award(*side) for side in sides]
        for (player, opponent, lead), award in zip(sides, awards):
            self.points[player] += award
            self.margins.setdefault(player, []).append((opponent, lead))
        self.awards[match.id] = awards

    def _award(self, player: str, opponent: str, margin: int) -> int:
        if margin > 0:
            return UPSET if self.points[player] < self.points[opponent] else WIN
        return DRAW if margin == 0 else 0

    def results(self, player: str, opponent: str | None = None) -> list[int]:
        margins = [m for other, m in self.margins.get(player, []) if opponent in (None, other)]
        return [sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)]

    def ranking(self) -> list[str]:
        def key(player: str) -> tuple[int, int, int, str]:
            points, played = self.points[player], self.margins.get(player, [])
            tie_wins = sum(m > 0 and self.points[other] == points for other, m in played)
            difference = sum(m for _, m in played)
            return -points, -tie_wins, -difference, player

        return sorted(self.points, key=key)

    def top(self, n: int) -> list[str]:
        return [f"{player}({self.points[player]})" for player in self.ranking()[: max(n, 0)]]

    def champion(self) -> str | None:
        return next((player for player in self.ranking() if player in self.margins), None)


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class Ladder:
    """Stores only what happened. Points and titles are derived, so they cannot go stale."""

    def __init__(self) -> None:
        self._joined: dict[str, int] = {}  # The season in which each player was added.
        self._matches: dict[int, Match] = {}
        self._season = 1

    # Level 1

    def add_player(self, player: str) -> bool:
        assert player
        if player in self._joined:
            return False
        self._joined[player] = self._season
        return True

    def record_match(
        self, first: str, second: str, first_score: int, second_score: int
    ) -> int | None:
        assert first and second and in_range(first_score, second_score)
        if not self._is_pair(first, second) or min(first_score, second_score) < 0:
            return None
        match = Match(
            len(self._matches) + 1, self._season, first, second, first_score, second_score
        )
        self._matches[match.id] = match
        return match.id

    def points(self, player: str) -> int | None:
        assert player
        return self._replay()[-1].points.get(player)

    def results(self, player: str) -> list[int]:
        assert player
        return self._replay()[-1].results(player) if player in self._joined else []

    # Level 2

    def standings(self, n: int) -> list[str]:
        assert in_range(n)
        return self._replay()[-1].top(n)

    def head_to_head(self, player: str, opponent: str) -> list[int]:
        assert player and opponent
        if not self._is_pair(player, opponent):
            return []
        return self._replay()[-1].results(player, opponent)

    # Level 3

    def end_season(self) -> str | None:
        champion = self._replay()[-1].champion()
        self._season += 1
        return champion

    def season_standings(self, season: int, n: int) -> list[str]:
        assert in_range(season, n)
        if not 1 <= season <= self._season:
            return []
        return self._replay()[season - 1].top(n)

    def titles(self, player: str) -> int | None:
        assert player
        if player not in self._joined:
            return None
        return sum(table.champion() == player for table in self._replay()[:-1])

    # Level 4

    def void_match(self, match_id: int) -> bool:
        assert in_range(match_id)
        return self._set_void(match_id, True)

    def restore_match(self, match_id: int) -> bool:
        assert in_range(match_id)
        return self._set_void(match_id, False)

    def match_points(self, match_id: int) -> list[int]:
        assert in_range(match_id)
        match = self._matches.get(match_id)
        if match is None or match.void:
            return []
        return self._replay()[match.season - 1].awards[match_id]

    # Helpers

    def _is_pair(self, first: str, second: str) -> bool:
        return first != second and first in self._joined and second in self._joined

    def _set_void(self, match_id: int, void: bool) -> bool:
        match = self._matches.get(match_id)
        if match is None or match.void == void:
            return False
        match.void = void
        return True

    def _replay(self) -> list[Table]:
        """One table for each season, oldest first. The last is the current season's."""
        tables = []
        carried: Counter[str] = Counter()
        for season in range(1, self._season + 1):
            table = Table({p: carried[p] for p, joined in self._joined.items() if joined <= season})
            for match in self._matches.values():
                if match.season == season and not match.void:
                    table.play(match)
            tables.append(table)
            carried = Counter({player: points // 2 for player, points in table.points.items()})
        return tables
