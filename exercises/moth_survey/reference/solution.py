from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

NEVER = 10**9  # Later than any timestamp.


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


@dataclass
class Record:
    site: str
    name: str
    moths: int
    ends: int


class MothSurvey:
    def __init__(self) -> None:
        self.now = 0
        self.records: list[Record] = []
        self.under: dict[str, str] = {}

    def add_record(self, site: str, species: str, moths: int) -> int:
        assert is_name(site)
        assert is_name(species)
        assert 1 <= moths <= 1000
        self.records.append(Record(site, species, moths, NEVER))
        return self.tally(site, species)

    def tally(self, site: str, species: str) -> int:
        assert is_name(site)
        assert is_name(species)
        return sum(r.moths for r in self.records if self._matches(r, site, species))

    def strike(self, site: str, species: str) -> int:
        assert is_name(site)
        assert is_name(species)
        removed = self.tally(site, species)
        self.records = [r for r in self.records if not self._matches(r, site, species)]
        return removed

    def top_species(self, n: int) -> list[str]:
        assert 1 <= n <= 100
        totals: Counter[str] = Counter()
        for r in self.records:
            totals[self._accepted(r.name)] += r.moths
        names = sorted(totals, key=lambda name: (-totals[name], name))
        return [f"{name}({totals[name]})" for name in names[:n]]

    def only_here(self, site: str) -> list[str]:
        assert is_name(site)
        here = {self._accepted(r.name) for r in self.records if r.site == site}
        elsewhere = {self._accepted(r.name) for r in self.records if r.site != site}
        return sorted(here - elsewhere)

    def add_record_at(
        self, timestamp: int, site: str, species: str, moths: int, lifetime: int
    ) -> int:
        assert is_name(site)
        assert is_name(species)
        assert 1 <= moths <= 1000
        assert 1 <= lifetime <= 100000
        self._advance(timestamp)
        self.records.append(Record(site, species, moths, timestamp + lifetime))
        return self.tally(site, species)

    def lump(self, keep: str, other: str) -> bool:
        assert is_name(keep)
        assert is_name(other)
        if keep == other or keep in self.under or other in self.under:
            return False
        self.under[other] = keep
        return True

    def split(self, species: str) -> bool:
        assert is_name(species)
        return self.under.pop(species, None) is not None

    def tally_at(self, timestamp: int, site: str, species: str) -> int:
        self._advance(timestamp)
        return self.tally(site, species)

    def strike_at(self, timestamp: int, site: str, species: str) -> int:
        self._advance(timestamp)
        return self.strike(site, species)

    def top_species_at(self, timestamp: int, n: int) -> list[str]:
        self._advance(timestamp)
        return self.top_species(n)

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        self.now = timestamp
        self.records = [r for r in self.records if timestamp < r.ends]

    def _accepted(self, name: str) -> str:
        while name in self.under:
            name = self.under[name]
        return name

    def _matches(self, r: Record, site: str, species: str) -> bool:
        return r.site == site and self._accepted(r.name) == self._accepted(species)
