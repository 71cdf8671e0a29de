class Depot:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._stock: dict[str, int] = {}

    def count(self, item: str) -> int:
        return self._stock.get(item, 0)

    def add(self, item: str, units: int) -> bool:
        if not 0 < units <= self._capacity - sum(self._stock.values()):
            return False
        self._stock[item] = self.count(item) + units
        return True

    def remove(self, item: str, units: int) -> bool:
        if not 0 < units <= self.count(item):
            return False
        self._stock[item] -= units
        return True
