from itertools import combinations


class VoucherPairs:
    def __init__(self, value: int) -> None:
        self.value = value
        self.items: list[int] = []

    def stock(self, price: int) -> int:
        self.items.append(price)
        return sum(a + b == self.value for a, b in combinations(self.items, 2))

    def sell(self, price: int) -> int:
        if price in self.items:
            self.items.remove(price)
        return sum(a + b == self.value for a, b in combinations(self.items, 2))
