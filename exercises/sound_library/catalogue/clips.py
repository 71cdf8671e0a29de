from __future__ import annotations

import re
from dataclasses import dataclass, replace

from query.lexer import NAME


@dataclass(frozen=True)
class Clip:
    id: int
    title: str
    tags: frozenset[str]

    @property
    def words(self) -> set[str]:
        return set(re.findall(NAME, self.title.lower()))

    def retagged(self, old: str, new: str) -> Clip:
        return replace(self, tags=(self.tags - {old}) | {new})
