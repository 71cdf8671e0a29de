"""Pantry stock: each item holds loose units, a queue of batches and a log of changes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

LIMIT = 1_000_000_000


@dataclass
class Batch:
    id: str
    item: str
    left: int
    expires_at: int
    recalled: bool = False
    dishes: Counter[str] = field(default_factory=Counter)


@dataclass
class Item:
    loose: int = 0
    usage: int = 0
    batches: list[Batch] = field(default_factory=list)  # in order of use
    changes: list[tuple[int, int]] = field(default_factory=list)  # (time, units gained or lost)

    def stock(self) -> int:
        return self.loose + sum(batch.left for batch in self.batches)


def ranked(counts: Mapping[str, int]) -> list[str]:
    """Format the positive counts, largest first, with ties in name order."""
    names = sorted(counts, key=lambda name: (-counts[name], name))
    return [f"{name}({counts[name]})" for name in names if counts[name] > 0]


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class Pantry:
    def __init__(self) -> None:
        self._now = 0
        self._items: dict[str, Item] = {}
        self._batches: dict[str, Batch] = {}

    def add(self, item: str, amount: int) -> int | None:
        """Add units of an item and return its new stock."""
        assert item and in_range(amount)
        if amount < 1:
            return None
        record = self._items.setdefault(item, Item())
        record.loose += amount
        record.changes.append((self._now, amount))
        return record.stock()

    def use(self, item: str, amount: int) -> int | None:
        """Take units of an item and return the stock that remains."""
        assert item and in_range(amount)
        if not 1 <= amount <= self.stock(item):
            return None
        self._take(item, amount, dish=None)
        return self.stock(item)

    def stock(self, item: str) -> int:
        """Return the number of units of an item."""
        assert item
        return self._items.get(item, Item()).stock()

    def cook(self, dish: str, items: list[str], amounts: list[int]) -> bool:
        """Take everything that a dish needs, or nothing."""
        assert dish and all(items) and in_range(*amounts)
        if not items or len(items) != len(amounts) or min(amounts) < 1:
            return False
        needed: Counter[str] = Counter()
        for item, amount in zip(items, amounts):
            needed[item] += amount
        if any(amount > self.stock(item) for item, amount in needed.items()):
            return False
        for item, amount in needed.items():
            self._take(item, amount, dish)
        return True

    def most_used(self, n: int) -> list[str]:
        """Return the `n` items with the highest usage."""
        assert in_range(n)
        usage = {item: record.usage for item, record in self._items.items()}
        return ranked(usage)[: max(n, 0)]

    def shopping_list(self, target: int) -> list[str]:
        """Return the items whose stock is below `target`."""
        assert in_range(target)
        return ranked({item: target - self.stock(item) for item in self._items})

    def add_batch(self, batch_id: str, item: str, amount: int, expires_at: int) -> bool:
        """Add a batch of an item."""
        assert batch_id and item and in_range(amount, expires_at)
        if batch_id in self._batches or amount < 1 or expires_at <= self._now:
            return False
        batch = self._batches[batch_id] = Batch(batch_id, item, amount, expires_at)
        record = self._items.setdefault(item, Item())
        record.batches.append(batch)
        # The sort is stable, so batches that expire together stay in order of arrival.
        record.batches.sort(key=lambda batch: batch.expires_at)
        record.changes.append((self._now, amount))
        return True

    def advance_to(self, time: int) -> int | None:
        """Move the clock and return the number of units thrown away."""
        assert in_range(time)
        if time < self._now:
            return None
        self._now = time
        thrown_away = 0
        for batch in self._batches.values():
            if batch.left and batch.expires_at <= time:
                thrown_away += self._discard(batch, batch.expires_at)
        return thrown_away

    def batches(self, item: str) -> list[str]:
        """Return an item's batches in order of use."""
        assert item
        record = self._items.get(item, Item())
        return [f"{batch.id}({batch.left})" for batch in record.batches if batch.left]

    def stock_at(self, item: str, time: int) -> int | None:
        """Return an item's stock as it stood at `time`."""
        assert item and in_range(time)
        if not 0 <= time <= self._now:
            return None
        changes = self._items.get(item, Item()).changes
        return sum(units for when, units in changes if when <= time)

    def recall(self, batch_id: str) -> int | None:
        """Withdraw a batch and return the number of units removed."""
        assert batch_id
        batch = self._batches.get(batch_id)
        if batch is None or batch.recalled:
            return None
        batch.recalled = True
        return self._discard(batch, self._now)

    def dishes_using(self, batch_id: str) -> list[str]:
        """Return the dishes that took units from a batch."""
        assert batch_id
        batch = self._batches.get(batch_id)
        return ranked(batch.dishes) if batch else []

    def _take(self, item: str, amount: int, dish: str | None) -> None:
        """Take units that the caller has checked are in stock."""
        record = self._items[item]
        record.usage += amount
        record.changes.append((self._now, -amount))
        for batch in record.batches:
            taken = min(batch.left, amount)
            batch.left -= taken
            amount -= taken
            if dish is not None:
                batch.dishes[dish] += taken
        record.loose -= amount

    def _discard(self, batch: Batch, when: int) -> int:
        units, batch.left = batch.left, 0
        self._items[batch.item].changes.append((when, -units))
        return units
