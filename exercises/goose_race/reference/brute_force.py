from functools import cache


def finish_chance(track: list[int], sides: int, turns: int) -> float:
    @cache
    def winning_rolls(square: int, left: int) -> int:
        if square == len(track) - 1:
            return int(sides**left)
        if left == 0:
            return 0
        path = [*range(square, len(track)), *range(len(track) - 2, -1, -1)]
        return sum(winning_rolls(track[path[roll]], left - 1) for roll in range(1, sides + 1))

    return winning_rolls(0, turns) / int(sides**turns)
