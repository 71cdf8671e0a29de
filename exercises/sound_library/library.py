"""What the studio's screens call."""

from collections.abc import Iterable

from catalogue.clips import Clip
from catalogue.index import Index
from catalogue.saved import SavedSearches
from catalogue.search import search
from query import parse


class Library:
    def __init__(self) -> None:
        self._clips: dict[int, Clip] = {}
        self._index = Index()
        self._saved = SavedSearches()

    def add(self, title: str, tags: Iterable[str] = ()) -> int:
        """Returns the new clip's id. Ids count from 1."""
        clip = Clip(len(self._clips) + 1, title, frozenset(tags))
        self._clips[clip.id] = clip
        self._index.add(clip)
        return clip.id

    def withdraw(self, clip_id: int) -> None:
        """Hides a clip, as when its licence has run out."""
        self._index.discard(self._clips[clip_id])

    def restore(self, clip_id: int) -> None:
        self._index.add(self._clips[clip_id])

    def search(self, text: str) -> list[int]:
        return search(parse(text), self._index, self._clips)

    def save(self, name: str, text: str) -> None:
        self._saved.put(name, parse(text))

    def show_saved(self, name: str) -> str:
        return self._saved.text(name)

    def run_saved(self, name: str) -> list[int]:
        return self.search(self._saved.text(name))

    def saved_with_tag(self, tag: str) -> list[str]:
        """The names of the saved searches that mention a tag, sorted."""
        return self._saved.mentioning(tag)

    def rename_tag(self, old: str, new: str) -> None:
        """Renames a tag on every clip, and in every saved search."""
        for clip in list(self._clips.values()):
            if old in clip.tags:
                self._clips[clip.id] = clip.retagged(old, new)
        self._index.rename_tag(old, new)
        self._saved.rename_tag(old, new)
