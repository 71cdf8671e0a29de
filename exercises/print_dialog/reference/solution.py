from __future__ import annotations

import re


def parse_item(item: str) -> tuple[int, int] | None:
    low, dash, high = item.partition("-")
    numbers = [part for part in (low, high) if part]
    if not numbers:
        return None
    if not all(part.isdigit() and part[0] != "0" and len(part) <= 9 for part in numbers):
        return None
    if not dash:
        return int(low), int(low)
    first, last = int(low or 1), int(high or 10**9)
    return (first, last) if first <= last else None


def selected_pages(selection: str, pages: int) -> int | None:
    assert re.fullmatch("[ -~]{0,2000}", selection) and 1 <= pages < 10**9
    ranges = []
    for item in selection.split(","):
        parsed = parse_item(item.strip())
        if parsed is None:
            return None
        ranges.append(parsed)
    total = reached = 0
    for first, last in sorted(ranges):
        last = min(last, pages)
        total += max(0, last - max(first - 1, reached))
        reached = max(reached, last)
    return total
