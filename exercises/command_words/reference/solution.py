from __future__ import annotations

import re


def split_command(line: str) -> list[str] | None:
    assert re.fullmatch("[ -~]{0,5000}", line)
    words = []
    word: list[str] = []
    started = quoted = escaped = False
    for char in line:
        if escaped:
            word.append(char)
            escaped = False
        elif char == "'":
            quoted = not quoted
            started = True
        elif quoted:
            word.append(char)
        elif char == "^":
            escaped = started = True
        elif char == " ":
            if started:
                words.append("".join(word))
            word, started = [], False
        elif char == "#" and not started:
            break
        else:
            word.append(char)
            started = True
    if quoted or escaped:
        return None
    return [*words, "".join(word)] if started else words
