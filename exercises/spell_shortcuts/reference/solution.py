from __future__ import annotations


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.spells = 0


class Spellbook:
    def __init__(self) -> None:
        self._calls = 0
        self._root = Node()
        self._known: set[str] = set()

    def _check(self, spell: str) -> None:
        self._calls += 1
        assert self._calls <= 120_000
        assert 1 <= len(spell) <= 12 and spell.isascii() and spell.isalpha() and spell.islower()

    def _count(self, spell: str, change: int) -> None:
        node = self._root
        for letter in spell:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
            node.spells += change

    def learn(self, spell: str) -> bool:
        self._check(spell)
        if spell in self._known:
            return False
        self._known.add(spell)
        self._count(spell, 1)
        return True

    def forget(self, spell: str) -> bool:
        self._check(spell)
        if spell not in self._known:
            return False
        self._known.remove(spell)
        self._count(spell, -1)
        return True

    def shortcut(self, spell: str) -> str | None:
        self._check(spell)
        if spell not in self._known:
            return None
        node = self._root
        for length, letter in enumerate(spell, 1):
            node = node.children[letter]
            if node.spells == 1:
                return spell[:length]
        return spell
