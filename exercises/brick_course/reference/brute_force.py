from functools import cache


def count_courses(below: list[int], sizes: list[int], lap: int) -> int:
    joints = [sum(below[:i]) for i in range(1, len(below))]

    @cache
    def finish(position: int) -> int:
        if position >= sum(below):
            return int(position == sum(below))
        if position and any(abs(position - joint) < lap for joint in joints):
            return 0
        return sum(finish(position + size) for size in sizes)

    return finish(0) % 1_000_000_007
