class Depot:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._stock: dict[str, int] = {}

    def count(self, item: str) -> int:
        return self._stock.get(item, 0)

    def add(self, item: str, units: int) -> bool:
        """Add all of the units, or none."""
        raise NotImplementedError

    def remove(self, item: str, units: int) -> bool:
        """Remove all of the units, or none."""
        raise NotImplementedError
