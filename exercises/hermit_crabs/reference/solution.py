from collections import deque


def most_housed(crabs: list[int], shells: list[int]) -> int:
    assert (
        len(crabs) <= 150_000
        and len(shells) <= 150_000
        and all(1 <= value <= 1_000_000 for value in crabs + shells)
    )
    free = deque(sorted(shells))
    housed = 0
    for crab in sorted(crabs):
        while free and free[0] < crab:
            free.popleft()
        if free and free[0] <= 2 * crab:
            free.popleft()
            housed += 1
    return housed
