from query import parse, tidy
from query.nodes import Node, Tag
from query.walk import leaves, substitute


class SavedSearches:
    """Keeps each search as text, which is what the studio backs up."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def put(self, name: str, query: Node) -> None:
        self._texts[name] = tidy(query)

    def text(self, name: str) -> str:
        return self._texts[name]

    def mentioning(self, tag: str) -> list[str]:
        return sorted(name for name, text in self._texts.items() if Tag(tag) in leaves(parse(text)))

    def rename_tag(self, old: str, new: str) -> None:
        for name in self.mentioning(old):
            self.put(name, substitute(parse(self._texts[name]), Tag(old), Tag(new)))
