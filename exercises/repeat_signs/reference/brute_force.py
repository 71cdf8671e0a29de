from functools import cache


def split(text: str) -> list[str]:
    """Cut text into its outermost notes, bars and groups."""
    parts: list[str] = []
    depth = 0
    for char in text:
        if depth == 0 and not char.isdigit():
            parts.append("")
        parts[-1] += char
        depth += (char == "(") - (char == ")")
    return parts


def unroll(group: str) -> list[str]:
    body, _, count = group[1:].rpartition(")")
    parts = split(body)
    final = parts[: parts.index("|")] if "|" in parts else parts
    return [part for part in parts if part != "|"] * (int(count) - 1) + final


@cache
def length(part: str) -> int:
    return 1 if len(part) == 1 else sum(map(length, unroll(part)))


def find(parts: list[str], position: int) -> str:
    for part in parts:
        if position < length(part):
            return part if len(part) == 1 else find(unroll(part), position)
        position -= length(part)
    return "-"


def notes_at(score: str, positions: list[int]) -> str:
    return "".join(find(split(score), position) for position in positions)
