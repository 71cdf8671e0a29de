from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Month:
    number: int
    year: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= 12:
            raise ValueError(f"there is no month {self.number}")

    @classmethod
    def parse(cls, text: str) -> Month:
        number, year = text.split("/")
        return cls(int(number), int(year))

    def __str__(self) -> str:
        return f"{self.number:02}/{self.year}"
