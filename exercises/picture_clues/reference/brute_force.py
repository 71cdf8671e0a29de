from __future__ import annotations

from itertools import product


def deduce_row(row: str, runs: list[int]) -> str | None:
    fillings = [
        "".join(cells) for cells in product(*("#." if cell == "?" else cell for cell in row))
    ]
    valid = [
        filling for filling in fillings if [len(run) for run in filling.split(".") if run] == runs
    ]
    if not valid:
        return None
    return "".join(
        valid[0][i] if len({filling[i] for filling in valid}) == 1 else "?" for i in range(len(row))
    )
