class ParcelLockers:
    def __init__(self) -> None:
        pass

    def add_locker(self, locker_id: str, size: int) -> bool:
        """Level 1: add a locker."""
        raise NotImplementedError

    def deposit(self, parcel_id: str, size: int) -> str | None:
        """Level 1: deposit a parcel."""
        raise NotImplementedError

    def collect(self, parcel_id: str) -> str | None:
        """Level 1: collect a parcel."""
        raise NotImplementedError

    def locate(self, parcel_id: str) -> str | None:
        """Level 1: find a parcel."""
        raise NotImplementedError

    def busiest_lockers(self, n: int) -> list[str]:
        """Level 2: list the busiest lockers."""
        raise NotImplementedError

    def free_lockers(self, size: int) -> list[str]:
        """Level 2: list free lockers."""
        raise NotImplementedError

    def wasted_space(self) -> int:
        """Level 2: measure wasted space."""
        raise NotImplementedError

    def deposit_until(self, parcel_id: str, size: int, deadline: int) -> str | None:
        """Level 3: deposit a parcel until a given time."""
        raise NotImplementedError

    def extend(self, parcel_id: str, minutes: int) -> int | None:
        """Level 3: extend a stay."""
        raise NotImplementedError

    def advance_to(self, timestamp: int) -> list[str]:
        """Level 3: advance to a timestamp."""
        raise NotImplementedError

    def history(self, parcel_id: str) -> list[str]:
        """Level 4: give the history of a parcel."""
        raise NotImplementedError

    def parcel_at(self, locker_id: str, timestamp: int) -> str | None:
        """Level 4: find the parcel at a timestamp."""
        raise NotImplementedError
