from collections import defaultdict


class VoucherPairs:
    def __init__(self, value: int) -> None:
        assert 1 <= value <= 1_000_000
        self._value = value
        self._counts: defaultdict[int, int] = defaultdict(int)
        self._pairs = 0
        self._calls = 0

    def _check(self, price: int) -> None:
        self._calls += 1
        assert self._calls <= 160_000 and 1 <= price <= 1_000_000

    def stock(self, price: int) -> int:
        self._check(price)
        self._pairs += self._counts.get(self._value - price, 0)
        self._counts[price] += 1
        return self._pairs

    def sell(self, price: int) -> int:
        self._check(price)
        if self._counts[price] > 0:
            self._counts[price] -= 1
            self._pairs -= self._counts[self._value - price]
        return self._pairs
