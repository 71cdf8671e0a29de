from .nodes import AllOf, AnyOf, Node, Not, Tag, Word


def tidy(node: Node) -> str:
    """The query in lower case, with single spaces and no needless brackets."""
    if isinstance(node, Word):
        return node.text
    if isinstance(node, Tag):
        return f"tag:{node.name}"
    if isinstance(node, Not):
        inner = tidy(node.part)
        return f"-{inner}" if isinstance(node.part, (Word, Tag)) else f"-({inner})"
    if isinstance(node, AllOf):
        return " ".join(_bracketed(part) for part in node.parts)
    if isinstance(node, AnyOf):
        return " | ".join(tidy(part) for part in node.parts)
    raise TypeError(f"cannot print {node!r}")


def _bracketed(node: Node) -> str:
    return f"({tidy(node)})" if isinstance(node, AnyOf) else tidy(node)
