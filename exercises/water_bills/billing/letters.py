from .accounts import Account
from .money import Pence, format_pounds


def write_bill(plot: int, account: Account) -> str:
    lines = [
        f"Plot {plot}",
        f"Units used: {account.units}",
        f"Charged: {format_pounds(account.charged)}",
        f"Paid: {format_pounds(account.paid)}",
        _last_line(account.balance),
    ]
    return "\n".join(lines)


def _last_line(balance: Pence) -> str:
    if balance > 0:
        return f"Please pay {format_pounds(balance)}"
    if balance < 0:
        return f"You are {format_pounds(-balance)} in credit"
    return "Nothing to pay"
