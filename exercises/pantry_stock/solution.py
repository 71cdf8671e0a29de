class Pantry:
    def __init__(self) -> None:
        pass

    # Level 1

    def add(self, item: str, amount: int) -> int | None:
        """Add units of an item and return its new stock."""
        raise NotImplementedError

    def use(self, item: str, amount: int) -> int | None:
        """Take units of an item and return the stock that remains."""
        raise NotImplementedError

    def stock(self, item: str) -> int:
        """Return the number of units of an item."""
        raise NotImplementedError

    # Level 2

    def cook(self, dish: str, items: list[str], amounts: list[int]) -> bool:
        """Take everything that a dish needs, or nothing."""
        raise NotImplementedError

    def most_used(self, n: int) -> list[str]:
        """Return the `n` items with the highest usage."""
        raise NotImplementedError

    def shopping_list(self, target: int) -> list[str]:
        """Return the items whose stock is below `target`."""
        raise NotImplementedError

    # Level 3

    def add_batch(self, batch_id: str, item: str, amount: int, expires_at: int) -> bool:
        """Add a batch of an item."""
        raise NotImplementedError

    def advance_to(self, time: int) -> int | None:
        """Advance to `time`."""
        raise NotImplementedError

    def batches(self, item: str) -> list[str]:
        """Return an item's batches."""
        raise NotImplementedError

    # Level 4

    def stock_at(self, item: str, time: int) -> int | None:
        """Return an item's stock as it stood at `time`."""
        raise NotImplementedError

    def recall(self, batch_id: str) -> int | None:
        """Recall a batch."""
        raise NotImplementedError

    def dishes_using(self, batch_id: str) -> list[str]:
        """Return the dishes that took units from a batch."""
        raise NotImplementedError
