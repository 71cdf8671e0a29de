"""What the treasurer's script calls."""

from billing import sheets
from billing.accounts import Account
from billing.letters import write_bill
from billing.months import Month


class Office:
    def __init__(self, readings: str, prices: str, payments: str) -> None:
        self._meters = sheets.read_meters(readings)
        self._tariff = sheets.read_tariff(prices)
        self._payments = sheets.read_payments(payments)

    def bill(self, plot: int) -> str:
        return write_bill(plot, self._account(plot))

    def balance(self, plot: int, month: str) -> int:
        return self._account(plot).until(Month.parse(month)).balance

    def unread_since(self, month: str) -> list[int]:
        since = Month.parse(month)
        return sorted(plot for plot, meter in self._meters.items() if meter.last_read < since)

    def _account(self, plot: int) -> Account:
        return Account.draw_up(self._meters[plot], self._tariff, self._payments.get(plot, []))
