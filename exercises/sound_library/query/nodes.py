from dataclasses import dataclass


class Node:
    """A query, or a part of one."""


@dataclass(frozen=True)
class Word(Node):
    text: str


@dataclass(frozen=True)
class Tag(Node):
    name: str


@dataclass(frozen=True)
class Group(Node):
    """Two or more parts."""

    parts: tuple[Node, ...]


class AllOf(Group):
    pass


class AnyOf(Group):
    pass
