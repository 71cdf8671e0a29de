Pence = int


def parse_pounds(text: str) -> Pence:
    """Reads an amount such as 12, 12.5 or £12.50."""
    pounds, _, pence = text.removeprefix("£").partition(".")
    return int(pounds) * 100 + int(pence.ljust(2, "0"))


def format_pounds(amount: Pence) -> str:
    pounds, pence = divmod(amount, 100)
    return f"£{pounds:,}.{pence:02}"
