from __future__ import annotations


class Spellbook:
    def __init__(self) -> None:
        self.known: set[str] = set()

    def learn(self, spell: str) -> bool:
        fresh = spell not in self.known
        self.known.add(spell)
        return fresh

    def forget(self, spell: str) -> bool:
        present = spell in self.known
        self.known.discard(spell)
        return present

    def shortcut(self, spell: str) -> str | None:
        if spell not in self.known:
            return None
        for length in range(1, len(spell)):
            if sum(name.startswith(spell[:length]) for name in self.known) == 1:
                return spell[:length]
        return spell
