from copy import deepcopy

from depot import Depot

Move = tuple[str, str, str, int]


class Network:
    def __init__(self, names: list[str], capacity: int) -> None:
        self._depots = {name: Depot(capacity) for name in names}

    def receive(self, name: str, item: str, units: int) -> bool:
        return name in self._depots and self._depots[name].add(item, units)

    def count(self, name: str, item: str) -> int:
        return self._depots[name].count(item) if name in self._depots else 0

    def transfer(self, moves: list[Move]) -> int | None:
        # Working on a copy leaves nothing to undo.
        draft = deepcopy(self._depots)
        for index, (source, target, item, units) in enumerate(moves):
            if source == target or source not in draft or target not in draft:
                return index
            if not (draft[source].remove(item, units) and draft[target].add(item, units)):
                return index
        self._depots = draft
        return None
