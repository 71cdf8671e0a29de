from __future__ import annotations

import sys


def order_tasks(n: int, rules: list[tuple[int, int]]) -> list[int] | None:
    """Return tasks 1 to n in an order that meets every rule, or None."""
    raise NotImplementedError


def main() -> None:
    n, _, *numbers = map(int, sys.stdin.read().split())
    order = order_tasks(n, list(zip(numbers[::2], numbers[1::2])))
    print("IMPOSSIBLE" if order is None else " ".join(map(str, order)))


if __name__ == "__main__":
    main()
