from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass
class Batch:
    id: str
    item: str
    left: int
    expires_at: int
    recalled: bool = False
    dishes: Counter[str] = field(default_factory=Counter)


def ranked(counts: Mapping[str, int]) -> list[str]:
    """The positive counts as "name(count)", highest first, with ties in name order."""
    names = sorted(counts, key=lambda name: (-counts[name], name))
    return [f"{name}({counts[name]})" for name in names if counts[name] > 0]


class Pantry:
    def __init__(self) -> None:
        self.clock = 0
        self.stocks: Counter[str] = Counter()
        self.usage: Counter[str] = Counter()
        self.batch_by_id: dict[str, Batch] = {}
        self.changes: list[tuple[str, int, int]] = []

    # Level 1

    def add(self, item: str, amount: int) -> int | None:
        if amount < 1:
            return None
        self._change(item, amount, self.clock)
        return self.stock(item)

    def use(self, item: str, amount: int) -> int | None:
        if not 1 <= amount <= self.stock(item):
            return None
        self._take(item, amount, None)
        return self.stock(item)

    def stock(self, item: str) -> int:
        return self.stocks[item]

    # Level 2

    def cook(self, dish: str, items: list[str], amounts: list[int]) -> bool:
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
        return ranked(self.usage)[: max(n, 0)]

    def shopping_list(self, target: int) -> list[str]:
        return ranked({item: target - stock for item, stock in self.stocks.items()})

    # Level 3

    def add_batch(self, batch_id: str, item: str, amount: int, expires_at: int) -> bool:
        if amount < 1 or expires_at <= self.clock or batch_id in self.batch_by_id:
            return False
        self.batch_by_id[batch_id] = Batch(batch_id, item, amount, expires_at)
        self._change(item, amount, self.clock)
        return True

    def advance_to(self, time: int) -> int | None:
        if time < self.clock:
            return None
        self.clock = time
        thrown = 0
        for batch in self.batch_by_id.values():
            if batch.left and batch.expires_at <= time:
                thrown += self._discard(batch, batch.expires_at)
        return thrown

    def batches(self, item: str) -> list[str]:
        return [f"{batch.id}({batch.left})" for batch in self._usable(item)]

    # Level 4

    def stock_at(self, item: str, time: int) -> int | None:
        if not 0 <= time <= self.clock:
            return None
        return sum(units for name, units, at in self.changes if name == item and at <= time)

    def recall(self, batch_id: str) -> int | None:
        batch = self.batch_by_id.get(batch_id)
        if batch is None or batch.recalled:
            return None
        batch.recalled = True
        return self._discard(batch, self.clock)

    def dishes_using(self, batch_id: str) -> list[str]:
        batch = self.batch_by_id.get(batch_id)
        return ranked(batch.dishes) if batch else []

    def _change(self, item: str, units: int, time: int) -> None:
        self.stocks[item] += units
        self.changes.append((item, units, time))

    def _usable(self, item: str) -> list[Batch]:
        usable = [batch for batch in self.batch_by_id.values() if batch.item == item and batch.left]
        return sorted(usable, key=lambda batch: batch.expires_at)

    def _take(self, item: str, amount: int, dish: str | None) -> None:
        self._change(item, -amount, self.clock)
        self.usage[item] += amount
        for batch in self._usable(item):
            taken = min(amount, batch.left)
            batch.left -= taken
            amount -= taken
            if dish is not None:
                batch.dishes[dish] += taken

    def _discard(self, batch: Batch, time: int) -> int:
        units, batch.left = batch.left, 0
        self._change(batch.item, -units, time)
        return units
