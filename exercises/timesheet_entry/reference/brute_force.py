from __future__ import annotations

import re


def entry_minutes(text: str, day_hours: int) -> int | None:
    match = re.fullmatch(r" *(?:(\d{1,3})d)? *(?:(\d{1,3})h)? *(?:(\d{1,3})m)? *", text)
    if match is None or not text.strip():
        return None
    days, hours, minutes = (int(group or 0) for group in match.groups())
    return (days * day_hours + hours) * 60 + minutes
