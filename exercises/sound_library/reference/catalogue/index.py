from collections import defaultdict

from .clips import Clip


class Index:
    """The ids of the clips that can be found, by word and by tag."""

    def __init__(self) -> None:
        self._visible: set[int] = set()
        self._by_word: defaultdict[str, set[int]] = defaultdict(set)
        self._by_tag: defaultdict[str, set[int]] = defaultdict(set)

    def add(self, clip: Clip) -> None:
        for ids in self._places(clip):
            ids.add(clip.id)

    def discard(self, clip: Clip) -> None:
        for ids in self._places(clip):
            ids.discard(clip.id)

    def visible(self) -> frozenset[int]:
        return frozenset(self._visible)

    def with_word(self, word: str) -> frozenset[int]:
        return frozenset(self._by_word.get(word, ()))

    def with_tag(self, tag: str) -> frozenset[int]:
        return frozenset(self._by_tag.get(tag, ()))

    def rename_tag(self, old: str, new: str) -> None:
        ids = self._by_tag.pop(old, set())
        self._by_tag[new] |= ids

    def _places(self, clip: Clip) -> list[set[int]]:
        by_word = [self._by_word[word] for word in clip.words]
        return [self._visible, *by_word, *(self._by_tag[tag] for tag in clip.tags)]
