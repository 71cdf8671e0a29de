"""Recursive descent over this grammar:

any_of = all_of ("|" all_of)*
all_of = term+
term   = WORD | TAG | "(" any_of ")" | "-" term
"""

from collections import deque

from .lexer import Kind, QueryError, Token, tokenize
from .nodes import AllOf, AnyOf, Node, Not, Tag, Word

_STARTS_A_TERM = (Kind.WORD, Kind.TAG, Kind.OPEN, Kind.MINUS)


def parse(text: str) -> Node:
    tokens = deque(tokenize(text))
    query = _any_of(tokens)
    if tokens:
        raise QueryError(f"unexpected {tokens[0].text!r}")
    return query


def _any_of(tokens: deque[Token]) -> Node:
    parts = [_all_of(tokens)]
    while tokens and tokens[0].kind is Kind.BAR:
        tokens.popleft()
        parts.append(_all_of(tokens))
    return parts[0] if len(parts) == 1 else AnyOf(tuple(parts))


def _all_of(tokens: deque[Token]) -> Node:
    parts = [_term(tokens)]
    while tokens and tokens[0].kind in _STARTS_A_TERM:
        parts.append(_term(tokens))
    return parts[0] if len(parts) == 1 else AllOf(tuple(parts))


def _term(tokens: deque[Token]) -> Node:
    if not tokens:
        raise QueryError("the query ends too soon")
    token = tokens.popleft()
    if token.kind is Kind.WORD:
        return Word(token.text)
    if token.kind is Kind.TAG:
        return Tag(token.text.removeprefix("tag:"))
    if token.kind is Kind.MINUS:
        return Not(_term(tokens))
    if token.kind is Kind.OPEN:
        inner = _any_of(tokens)
        if not tokens or tokens.popleft().kind is not Kind.CLOSE:
            raise QueryError("a bracket is not closed")
        return inner
    raise QueryError(f"unexpected {token.text!r}")
