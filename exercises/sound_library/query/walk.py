from collections.abc import Iterator
from dataclasses import replace

from .nodes import Group, Node


def leaves(node: Node) -> Iterator[Node]:
    """The words and tags of a query, from left to right."""
    if isinstance(node, Group):
        for part in node.parts:
            yield from leaves(part)
    else:
        yield node


def substitute(node: Node, old: Node, new: Node) -> Node:
    """A copy of the query, with one word or tag replaced wherever it stands."""
    if isinstance(node, Group):
        return replace(node, parts=tuple(substitute(part, old, new) for part in node.parts))
    return new if node == old else node
