from __future__ import annotations

from dataclasses import dataclass

from .meters import Meter
from .money import Pence
from .months import Month
from .tariffs import Tariff


@dataclass(frozen=True)
class Charge:
    month: Month
    units: int
    amount: Pence


@dataclass(frozen=True)
class Payment:
    month: Month
    amount: Pence


@dataclass(frozen=True)
class Account:
    charges: list[Charge]
    payments: list[Payment]

    @classmethod
    def draw_up(cls, meter: Meter, tariff: Tariff, payments: list[Payment]) -> Account:
        charges = [
            Charge(use.month, use.units, use.units * tariff.price_in(use.month))
            for use in meter.uses()
        ]
        return cls(charges, payments)

    def until(self, month: Month) -> Account:
        """The account as it stood at the end of a month."""
        return Account(
            [charge for charge in self.charges if charge.month <= month],
            [payment for payment in self.payments if payment.month <= month],
        )

    @property
    def units(self) -> int:
        return sum(charge.units for charge in self.charges)

    @property
    def charged(self) -> Pence:
        return sum(charge.amount for charge in self.charges)

    @property
    def paid(self) -> Pence:
        return sum(payment.amount for payment in self.payments)

    @property
    def balance(self) -> Pence:
        return self.charged - self.paid
