from __future__ import annotations

from itertools import combinations


def siding_length(wagons: list[int], lengths: list[int]) -> int | None:
    if any(c < a < b for a, b, c in combinations(wagons, 3)):
        return None
    return max(
        (
            sum(lengths[i] for i in range(t) if wagons[i] > min(wagons[t:]))
            for t in range(len(wagons))
        ),
        default=0,
    )
