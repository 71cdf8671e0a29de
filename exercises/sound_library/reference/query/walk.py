from collections.abc import Iterator
from dataclasses import replace

from .nodes import Group, Node, Not


def leaves(node: Node, *, excluded: bool = True) -> Iterator[Node]:
    """The words and tags of a query, from left to right, with or without the excluded ones."""
    if isinstance(node, Group):
        for part in node.parts:
            yield from leaves(part, excluded=excluded)
    elif isinstance(node, Not):
        if excluded:
            yield from leaves(node.part)
    else:
        yield node


def substitute(node: Node, old: Node, new: Node) -> Node:
    """A copy of the query, with one word or tag replaced wherever it stands."""
    if isinstance(node, Group):
        return replace(node, parts=tuple(substitute(part, old, new) for part in node.parts))
    if isinstance(node, Not):
        return Not(substitute(node.part, old, new))
    return new if node == old else node
