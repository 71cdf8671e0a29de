class MeetingRooms:
    def __init__(self) -> None:
        pass

    # Level 1

    def add_room(self, room_id: str, capacity: int) -> bool:
        """Add a room that seats `capacity` people."""
        raise NotImplementedError

    def book(self, booking_id: str, room_id: str, start: int, end: int, people: int) -> bool:
        """Book a room for [start, end)."""
        raise NotImplementedError

    def cancel(self, booking_id: str) -> bool:
        """Remove a booking."""
        raise NotImplementedError

    def booking_at(self, room_id: str, time: int) -> str | None:
        """Return the booking that occupies a room at `time`."""
        raise NotImplementedError

    # Level 2

    def busiest_rooms(self, start: int, end: int, n: int) -> list[str]:
        """Return the `n` rooms with the most booked minutes in [start, end)."""
        raise NotImplementedError

    def best_fit(self, start: int, end: int, people: int) -> str | None:
        """Return the best free room for a meeting."""
        raise NotImplementedError

    def first_free(self, room_id: str, earliest: int, duration: int) -> int | None:
        """Return the first time at which a room is free for `duration` minutes."""
        raise NotImplementedError

    # Level 3

    def book_series(
        self,
        booking_id: str,
        room_id: str,
        start: int,
        end: int,
        people: int,
        every: int,
        count: int,
    ) -> bool:
        """Book `count` occurrences, `every` minutes apart."""
        raise NotImplementedError

    def skip_occurrence(self, booking_id: str, index: int) -> bool:
        """Remove one occurrence of a booking."""
        raise NotImplementedError

    def move_occurrence(self, booking_id: str, index: int, room_id: str, start: int) -> bool:
        """Move one occurrence to another room or time."""
        raise NotImplementedError

    # Level 4

    def close_room(self, room_id: str, start: int, end: int) -> list[str] | None:
        """Close a room for [start, end)."""
        raise NotImplementedError

    def reopen_room(self, room_id: str, start: int) -> int | None:
        """Reopen a room."""
        raise NotImplementedError
