from functools import cache


def game_lengths(spaces: int, arrows: list[list[int]]) -> list[int]:
    @cache
    def score(space: int, moves_left: int) -> int:
        """Minimax to a fixed depth, where an earlier end is worth more to the winner."""
        if moves_left == 0:
            return 0
        return max(
            (-score(b, moves_left - 1) for a, b in arrows if a == space), default=-moves_left
        )

    horizon = 2 * spaces + 2
    scores = [score(space, horizon) for space in range(spaces)]
    return [horizon - abs(value) if value else -1 for value in scores]
