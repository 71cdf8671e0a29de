from __future__ import annotations

import re


def first_bad_row(originals: list[str], aliases: list[str]) -> int | None:
    assert len(originals) == len(aliases) <= 10_000
    assert all(re.fullmatch("[a-z]{1,10}", name) for name in originals + aliases)
    alias_of: dict[str, str] = {}
    owner_of: dict[str, str] = {}
    for row, name in enumerate(originals):
        alias = aliases[row]
        if alias == name:
            return row
        if alias_of.setdefault(name, alias) != alias:
            return row
        if owner_of.setdefault(alias, name) != name:
            return row
    return None
