class Ladder:
    def __init__(self) -> None:
        pass

    def add_player(self, player: str) -> bool:
        """Level 1: add a player."""
        raise NotImplementedError

    def record_match(
        self, first: str, second: str, first_score: int, second_score: int
    ) -> int | None:
        """Level 1: record a match."""
        raise NotImplementedError

    def points(self, player: str) -> int | None:
        """Level 1: give a player's points."""
        raise NotImplementedError

    def results(self, player: str) -> list[int]:
        """Level 1: give a player's results."""
        raise NotImplementedError

    def standings(self, n: int) -> list[str]:
        """Level 2: give the standings."""
        raise NotImplementedError

    def head_to_head(self, player: str, opponent: str) -> list[int]:
        """Level 2: compare two players."""
        raise NotImplementedError

    def end_season(self) -> str | None:
        """Level 3: end the season."""
        raise NotImplementedError

    def season_standings(self, season: int, n: int) -> list[str]:
        """Level 3: give a season's standings."""
        raise NotImplementedError

    def titles(self, player: str) -> int | None:
        """Level 3: count a player's titles."""
        raise NotImplementedError

    def void_match(self, match_id: int) -> bool:
        """Level 4: void a match."""
        raise NotImplementedError

    def restore_match(self, match_id: int) -> bool:
        """Level 4: restore a match."""
        raise NotImplementedError

    def match_points(self, match_id: int) -> list[int]:
        """Level 4: give a match's points."""
        raise NotImplementedError
