from __future__ import annotations

import sys
from collections import Counter, defaultdict


def order_tasks(n: int, rules: list[tuple[int, int]]) -> list[int] | None:
    followers: defaultdict[int, list[int]] = defaultdict(list)
    waits_for: Counter[int] = Counter()
    for before, after in rules:
        followers[before].append(after)
        waits_for[after] += 1

    ready = [task for task in range(1, n + 1) if waits_for[task] == 0]
    order = []
    while ready:
        task = ready.pop()
        order.append(task)
        for follower in followers[task]:
            waits_for[follower] -= 1
            if waits_for[follower] == 0:
                ready.append(follower)
    # A task on a cycle never becomes ready.
    return order if len(order) == n else None


def main() -> None:
    n, _, *numbers = map(int, sys.stdin.read().split())
    order = order_tasks(n, list(zip(numbers[::2], numbers[1::2])))
    print("IMPOSSIBLE" if order is None else " ".join(map(str, order)))


if __name__ == "__main__":
    main()
