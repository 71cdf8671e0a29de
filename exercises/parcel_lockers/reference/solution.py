from dataclasses import dataclass

LIMIT = 1_000_000


@dataclass
class Locker:
    size: int
    deposits: int = 0
    occupied: bool = False


@dataclass
class Parcel:
    size: int
    locker_id: str
    deadline: int | None


@dataclass(frozen=True)
class Event:
    kind: str
    time: int
    locker_id: str
    parcel_id: str


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class ParcelLockers:
    """Every parcel enters through _put and leaves through _take, so the log misses nothing."""

    def __init__(self) -> None:
        self._lockers: dict[str, Locker] = {}
        self._parcels: dict[str, Parcel] = {}  # Only those in a locker now.
        self._events: list[Event] = []  # Oldest first.
        self._now = 0

    # Level 1

    def add_locker(self, locker_id: str, size: int) -> bool:
        assert locker_id and in_range(size)
        if size < 1 or locker_id in self._lockers:
            return False
        self._lockers[locker_id] = Locker(size)
        return True

    def deposit(self, parcel_id: str, size: int) -> str | None:
        assert parcel_id and in_range(size)
        return self._put(parcel_id, size, None)

    def collect(self, parcel_id: str) -> str | None:
        assert parcel_id
        if parcel_id not in self._parcels:
            return None
        return self._take(parcel_id, "out", self._now)

    def locate(self, parcel_id: str) -> str | None:
        assert parcel_id
        parcel = self._parcels.get(parcel_id)
        return parcel.locker_id if parcel else None

    # Level 2

    def busiest_lockers(self, n: int) -> list[str]:
        assert in_range(n)
        ranked = sorted(self._lockers.items(), key=lambda item: (-item[1].deposits, item[0]))
        return [f"{locker_id}({locker.deposits})" for locker_id, locker in ranked[: max(n, 0)]]

    def free_lockers(self, size: int) -> list[str]:
        assert in_range(size)
        return self._fitting(size)

    def wasted_space(self) -> int:
        return sum(self._lockers[p.locker_id].size - p.size for p in self._parcels.values())

    # Level 3

    def deposit_until(self, parcel_id: str, size: int, deadline: int) -> str | None:
        assert parcel_id and in_range(size, deadline)
        if deadline <= self._now:
            return None
        return self._put(parcel_id, size, deadline)

    def extend(self, parcel_id: str, minutes: int) -> int | None:
        assert parcel_id and in_range(minutes)
        parcel = self._parcels.get(parcel_id)
        if minutes < 1 or parcel is None or parcel.deadline is None:
            return None
        parcel.deadline += minutes
        return parcel.deadline

    def advance_to(self, timestamp: int) -> list[str]:
        assert in_range(timestamp)
        if timestamp <= self._now:
            return []
        self._now = timestamp
        due = sorted(
            (parcel.deadline, parcel_id)
            for parcel_id, parcel in self._parcels.items()
            if parcel.deadline is not None and parcel.deadline <= timestamp
        )
        for deadline, parcel_id in due:
            self._take(parcel_id, "expired", deadline)
        return [parcel_id for _, parcel_id in due]

    # Level 4

    def history(self, parcel_id: str) -> list[str]:
        assert parcel_id
        return [
            f"{e.kind}:{e.locker_id}@{e.time}" for e in self._events if e.parcel_id == parcel_id
        ]

    def parcel_at(self, locker_id: str, timestamp: int) -> str | None:
        assert locker_id and in_range(timestamp)
        if timestamp > self._now:
            return None
        for event in reversed(self._events):
            if event.locker_id == locker_id and event.time <= timestamp:
                return event.parcel_id if event.kind == "in" else None
        return None

    # Helpers

    def _fitting(self, size: int) -> list[str]:
        """The free lockers that take a parcel of this size, best first."""
        if size < 1:
            return []
        fitting = [
            (locker.size, locker_id)
            for locker_id, locker in self._lockers.items()
            if not locker.occupied and locker.size >= size
        ]
        return [locker_id for _, locker_id in sorted(fitting)]

    def _put(self, parcel_id: str, size: int, deadline: int | None) -> str | None:
        choices = self._fitting(size)
        if parcel_id in self._parcels or not choices:
            return None
        locker_id = choices[0]
        locker = self._lockers[locker_id]
        locker.occupied = True
        locker.deposits += 1
        self._parcels[parcel_id] = Parcel(size, locker_id, deadline)
        self._events.append(Event("in", self._now, locker_id, parcel_id))
        return locker_id

    def _take(self, parcel_id: str, kind: str, time: int) -> str:
        locker_id = self._parcels.pop(parcel_id).locker_id
        self._lockers[locker_id].occupied = False
        self._events.append(Event(kind, time, locker_id, parcel_id))
        return locker_id
