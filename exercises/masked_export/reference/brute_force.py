from __future__ import annotations


def first_bad_row(originals: list[str], aliases: list[str]) -> int | None:
    for i in range(len(originals)):
        if originals[i] == aliases[i] or any(
            (originals[i] == originals[j]) != (aliases[i] == aliases[j]) for j in range(i)
        ):
            return i
    return None
