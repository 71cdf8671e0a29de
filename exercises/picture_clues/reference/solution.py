from __future__ import annotations

from functools import cache


def deduce_row(row: str, runs: list[int]) -> str | None:
    assert 1 <= len(row) <= 200 and set(row) <= set("#.?")
    assert len(runs) <= 100 and all(1 <= value <= 200 for value in runs)
    cells = row + "."  # Every run can now take one blank after it.
    inked = [False] * len(cells)
    blank = [False] * len(cells)

    @cache
    def completes(start: int, run: int) -> bool:
        """Say whether the rest can be finished, and mark the cells of each move that works."""
        if start == len(cells):
            return run == len(runs)
        possible = False
        if cells[start] != "#" and completes(start + 1, run):
            blank[start] = possible = True
        if run < len(runs):
            end = start + runs[run]
            if (
                end < len(cells)
                and "." not in cells[start:end]
                and cells[end] != "#"
                and completes(end + 1, run + 1)
            ):
                inked[start:end] = [True] * runs[run]
                blank[end] = possible = True
        return possible

    if not completes(0, 0):
        return None
    return "".join(
        "?" if inked[i] and blank[i] else "#" if inked[i] else "." for i in range(len(row))
    )
