class Leaderboard:
    def __init__(self) -> None:
        pass

    def record(self, player: str, points: int) -> int:
        """Add one round and return the player's new total."""
        raise NotImplementedError

    def top(self, n: int) -> list[str]:
        """Return the first n players as "PLACE. PLAYER(TOTAL)"."""
        raise NotImplementedError
