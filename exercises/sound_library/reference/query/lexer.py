import re
from dataclasses import dataclass
from enum import Enum

NAME = r"[a-z0-9][a-z0-9-]*"


class QueryError(ValueError):
    """The text is not a query."""


class Kind(Enum):
    """Each value is a pattern. They are tried in this order."""

    SPACE = r"\s+"
    TAG = f"tag:{NAME}"
    WORD = NAME
    MINUS = r"-(?=[a-z0-9(])"
    BAR = r"\|"
    OPEN = r"\("
    CLOSE = r"\)"


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str


_TOKEN = re.compile("|".join(f"(?P<{kind.name}>{kind.value})" for kind in Kind))


def tokenize(text: str) -> list[Token]:
    text = text.lower()
    tokens = []
    position = 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None or match.lastgroup is None:
            raise QueryError(f"unexpected {text[position]!r}")
        kind = Kind[match.lastgroup]
        if kind is not Kind.SPACE:
            tokens.append(Token(kind, match.group()))
        position = match.end()
    return tokens
