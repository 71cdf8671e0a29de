from __future__ import annotations

import re


class Group:
    def __init__(self) -> None:
        self.items: list[str | Group] = []
        self.once = 0  # Notes in one full time through.
        self.bar: int | None = None  # Notes before the bar.
        self.length = 0


def parse(score: str) -> Group:
    stack = [Group()]
    for token in re.findall(r"\)[0-9]+|.", score):
        group = stack[-1]
        if token == "(":
            stack.append(Group())
        elif token == "|":
            assert len(stack) > 1 and group.bar is None and group.items
            group.bar = group.once
        elif token[0] == ")":
            assert len(stack) > 1 and group.items and group.bar != group.once
            group.length = group.once * (int(token[1:]) - 1) + (group.bar or group.once)
            assert group.length <= 10**15
            stack.pop()
            stack[-1].items.append(group)
            stack[-1].once += group.length
        else:
            group.items.append(token)
            group.once += 1
    assert len(stack) == 1 and stack[0].once <= 10**15
    return stack[0]


def note_in(group: Group, position: int) -> str:
    for item in group.items:
        length = 1 if isinstance(item, str) else item.length
        if position < length:
            return item if isinstance(item, str) else note_in(item, position % item.once)
        position -= length
    return "-"


def notes_at(score: str, positions: list[int]) -> str:
    assert len(score) <= 1_000 and re.fullmatch(r"([a-g(|]|\)[1-9][0-9]{0,2})*", score)
    assert len(positions) <= 200 and all(0 <= position <= 10**15 for position in positions)
    tune = parse(score)
    return "".join(note_in(tune, position) for position in positions)
