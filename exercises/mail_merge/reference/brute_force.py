from __future__ import annotations

import re


def fill_template(draft: str, fields: dict[str, str]) -> str | None:
    # Replace innermost placeholders, hiding inserted values in a private range of characters.
    while match := re.search(r"\{([a-z]+)(?:\|([^{}]*))?\}", draft):
        value = "".join(chr(0xE000 + ord(char)) for char in fields.get(match[1], ""))
        draft = draft[: match.start()] + "\0" + (value or match[2] or "") + draft[match.end() :]
    if "{" in draft or "}" in draft:
        return None
    return "".join(chr(ord(char) % 0xE000) for char in draft if char != "\0")
