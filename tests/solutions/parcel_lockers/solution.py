from dataclasses import dataclass


@dataclass
class Locker:
    id: str
    size: int
    deposits: int = 0
    free: bool = True


@dataclass
class Stay:
    parcel_id: str
    size: int
    locker: Locker
    start: int
    deadline: int | None
    end: int | None = None


class ParcelLockers:
    def __init__(self) -> None:
        self.clock = 0
        self.lockers: dict[str, Locker] = {}
        self.current: dict[str, Stay] = {}
        self.stays: list[Stay] = []

    # Level 1

    def add_locker(self, locker_id: str, size: int) -> bool:
        if size < 1 or locker_id in self.lockers:
            return False
        self.lockers[locker_id] = Locker(locker_id, size)
        return True

    def deposit(self, parcel_id: str, size: int) -> str | None:
        return self._begin_stay(parcel_id, size, None)

    def collect(self, parcel_id: str) -> str | None:
        stay = self.current.get(parcel_id)
        if stay is None:
            return None
        self._end_stay(stay, self.clock)
        return stay.locker.id

    def locate(self, parcel_id: str) -> str | None:
        stay = self.current.get(parcel_id)
        return stay.locker.id if stay else None

    # Level 2

    def busiest_lockers(self, n: int) -> list[str]:
        ranked = sorted(self.lockers.values(), key=lambda locker: (-locker.deposits, locker.id))
        return [f"{locker.id}({locker.deposits})" for locker in ranked[: max(n, 0)]]

    def free_lockers(self, size: int) -> list[str]:
        if size < 1:
            return []
        ranked = sorted(self.lockers.values(), key=lambda locker: (locker.size, locker.id))
        return [locker.id for locker in ranked if locker.free and locker.size >= size]

    def wasted_space(self) -> int:
        return sum(stay.locker.size - stay.size for stay in self.current.values())

    # Level 3

    def deposit_until(self, parcel_id: str, size: int, deadline: int) -> str | None:
        return self._begin_stay(parcel_id, size, deadline) if deadline > self.clock else None

    def extend(self, parcel_id: str, minutes: int) -> int | None:
        stay = self.current.get(parcel_id)
        if minutes < 1 or stay is None or stay.deadline is None:
            return None
        stay.deadline += minutes
        return stay.deadline

    def advance_to(self, timestamp: int) -> list[str]:
        self.clock = max(self.clock, timestamp)
        due = sorted(
            (stay.deadline, parcel_id)
            for parcel_id, stay in self.current.items()
            if stay.deadline is not None and stay.deadline <= self.clock
        )
        for deadline, parcel_id in due:
            self._end_stay(self.current[parcel_id], deadline)
        return [parcel_id for _, parcel_id in due]

    # Level 4

    def history(self, parcel_id: str) -> list[str]:
        events = []
        for stay in self.stays:
            if stay.parcel_id != parcel_id:
                continue
            events.append(f"in:{stay.locker.id}@{stay.start}")
            if stay.end is not None:
                kind = "expired" if stay.end == stay.deadline else "out"
                events.append(f"{kind}:{stay.locker.id}@{stay.end}")
        return events

    def parcel_at(self, locker_id: str, timestamp: int) -> str | None:
        if timestamp > self.clock:
            return None
        for stay in self.stays:
            gone = stay.end is not None and stay.end <= timestamp
            if stay.locker.id == locker_id and stay.start <= timestamp and not gone:
                return stay.parcel_id
        return None

    def _begin_stay(self, parcel_id: str, size: int, deadline: int | None) -> str | None:
        free = self.free_lockers(size)
        if not free or parcel_id in self.current:
            return None
        locker = self.lockers[free[0]]
        locker.free = False
        locker.deposits += 1
        stay = Stay(parcel_id, size, locker, self.clock, deadline)
        self.current[parcel_id] = stay
        self.stays.append(stay)
        return locker.id

    def _end_stay(self, stay: Stay, time: int) -> None:
        stay.end = time
        stay.locker.free = True
        del self.current[stay.parcel_id]
