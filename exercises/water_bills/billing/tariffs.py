from .money import Pence
from .months import Month


class Tariff:
    """The price of a unit of water, by the month from which it holds."""

    def __init__(self, prices: dict[Month, Pence]) -> None:
        self._prices = prices

    def price_in(self, month: Month) -> Pence:
        starts = [start for start in self._prices if start <= month]
        if not starts:
            raise LookupError(f"no price holds in {month}")
        return self._prices[max(starts)]
