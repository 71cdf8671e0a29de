from collections.abc import Mapping

from query.nodes import AllOf, AnyOf, Node, Not, Tag, Word
from query.walk import leaves

from .clips import Clip
from .index import Index


def search(query: Node, index: Index, clips: Mapping[int, Clip]) -> list[int]:
    """The ids of the matching clips, best first."""
    wanted = {leaf.text for leaf in leaves(query, excluded=False) if isinstance(leaf, Word)}
    return sorted(_matches(query, index), key=lambda id_: (-len(wanted & clips[id_].words), id_))


def _matches(node: Node, index: Index) -> frozenset[int]:
    if isinstance(node, Word):
        return index.with_word(node.text)
    if isinstance(node, Tag):
        return index.with_tag(node.name)
    if isinstance(node, Not):
        return index.visible() - _matches(node.part, index)
    if isinstance(node, AllOf):
        return frozenset.intersection(*(_matches(part, index) for part in node.parts))
    if isinstance(node, AnyOf):
        return frozenset.union(*(_matches(part, index) for part in node.parts))
    raise TypeError(f"cannot match {node!r}")
