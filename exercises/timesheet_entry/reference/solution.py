from __future__ import annotations

import re


def entry_minutes(text: str, day_hours: int) -> int | None:
    assert re.fullmatch("[ -~]{0,40}", text) and 1 <= day_hours <= 24
    worth = {"d": 60 * day_hours, "h": 60, "m": 1}
    allowed = "dhm"
    digits = ""
    parts = []
    for char in text:
        if char.isdigit():
            digits += char
        elif char in allowed and 1 <= len(digits) <= 3:
            parts.append(int(digits) * worth[char])
            allowed = allowed[allowed.index(char) + 1 :]
            digits = ""
        elif char != " " or digits:
            return None
    if digits or not parts:
        return None
    return sum(parts)
