from __future__ import annotations

import re


def split_command(line: str) -> list[str] | None:
    part = r"'([^']*)'|\^(.)|([^ '^])"
    words = []
    while (line := line.lstrip()) and line[0] != "#":
        match = re.match(f"(?:{part})+(?= |$)", line)
        if match is None:
            return None
        words.append("".join("".join(groups) for groups in re.findall(part, match[0])))
        line = line[match.end() :]
    return words
