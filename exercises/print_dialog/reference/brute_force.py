from __future__ import annotations

import re


def selected_pages(selection: str, pages: int) -> int | None:
    number = "[1-9][0-9]{0,8}"
    spans = []
    for raw in selection.split(","):
        if not re.fullmatch(f" *({number}|{number}-{number}|{number}-|-{number}) *", raw):
            return None
        ends = raw.strip().split("-")
        spans.append((int(ends[0] or 1), int(ends[-1] or 10**9) + 1))
    if any(a >= b for a, b in spans):
        return None
    edges = sorted({min(edge, pages + 1) for span in spans for edge in span})
    return sum(
        edges[i + 1] - edge
        for i, edge in enumerate(edges[:-1])
        if any(a <= edge < b for a, b in spans)
    )
