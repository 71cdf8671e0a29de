from __future__ import annotations

import re

OPENING = re.compile(r"\{([a-z]+)(\||(?=\}))")


def fill_template(draft: str, fields: dict[str, str]) -> str | None:
    assert re.fullmatch("[ -~]{0,1000}", draft) and len(fields) <= 50
    assert all(re.fullmatch("[a-z]{1,20}", name) for name in fields)
    assert all(re.fullmatch("[ -~]{0,50}", value) for value in fields.values())
    output: list[str] = []
    # For each open placeholder: its name, and where its fallback starts in the output.
    opened: list[tuple[str, int]] = []
    at = 0
    while at < len(draft):
        if draft[at] == "{":
            match = OPENING.match(draft, at)
            if match is None:
                return None
            opened.append((match[1], len(output)))
            at = match.end()
            continue
        if draft[at] != "}":
            output.append(draft[at])
        elif not opened:
            return None
        else:
            name, start = opened.pop()
            if fields.get(name):
                output[start:] = [fields[name]]
        at += 1
    return None if opened else "".join(output)
