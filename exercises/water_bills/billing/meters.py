from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass

from .months import Month

FULL_TURN = 10_000


@dataclass(frozen=True, order=True)
class Reading:
    month: Month
    shown: int


@dataclass(frozen=True)
class Use:
    month: Month
    units: int


class Meter:
    def __init__(self) -> None:
        self._readings: list[Reading] = []

    def record(self, reading: Reading) -> None:
        insort(self._readings, reading)

    @property
    def last_read(self) -> Month:
        return self._readings[-1].month

    def uses(self) -> Iterator[Use]:
        """The water that was used up to each reading but the opening one."""
        previous = self._readings[0]
        for reading in self._readings[1:]:
            yield Use(reading.month, (reading.shown - previous.shown) % FULL_TURN)
            previous = reading
