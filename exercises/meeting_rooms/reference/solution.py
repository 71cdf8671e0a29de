"""Meeting rooms: every booking is a set of numbered meetings, each placed in a room."""

from __future__ import annotations

from dataclasses import dataclass, field

LIMIT = 1_000_000_000
MAX_OCCURRENCES = 1000


@dataclass(eq=False)
class Span:
    """A half-open interval. Spans compare by identity, so equal times stay distinct."""

    start: int
    end: int

    def is_valid(self) -> bool:
        return 0 <= self.start < self.end

    def overlap(self, other: Span) -> int:
        """Return the number of minutes that the two spans share."""
        return max(0, min(self.end, other.end) - max(self.start, other.start))


@dataclass(eq=False)
class Meeting:
    booking_id: str
    people: int
    span: Span
    room: Room
    displaced_by: Span | None = None

    def move(self, room: Room, displaced_by: Span | None = None) -> None:
        self.room.meetings.remove(self)
        room.meetings.append(self)
        self.room = room
        self.displaced_by = displaced_by


@dataclass(eq=False)
class Room:
    id: str
    capacity: int
    meetings: list[Meeting] = field(default_factory=list)
    closures: list[Span] = field(default_factory=list)

    def blocked(self) -> list[Span]:
        return [meeting.span for meeting in self.meetings] + self.closures

    def can_host(self, people: int, spans: list[Span], ignore: Span | None = None) -> bool:
        if not 1 <= people <= self.capacity or not all(span.is_valid() for span in spans):
            return False
        blocked = [other for other in self.blocked() if other is not ignore]
        return not any(span.overlap(other) for span in spans for other in blocked)

    def preference(self) -> tuple[int, int, str]:
        minutes = sum(meeting.span.end - meeting.span.start for meeting in self.meetings)
        return self.capacity, minutes, self.id


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class MeetingRooms:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._bookings: dict[str, dict[int, Meeting]] = {}

    def add_room(self, room_id: str, capacity: int) -> bool:
        """Add a room that seats `capacity` people."""
        assert room_id and in_range(capacity)
        if room_id in self._rooms or capacity < 1:
            return False
        self._rooms[room_id] = Room(room_id, capacity)
        return True

    def book(self, booking_id: str, room_id: str, start: int, end: int, people: int) -> bool:
        """Book a room for [start, end)."""
        assert booking_id and room_id and in_range(start, end, people)
        return self._book(booking_id, room_id, people, [Span(start, end)])

    def cancel(self, booking_id: str) -> bool:
        """Remove a booking."""
        assert booking_id
        if booking_id not in self._bookings:
            return False
        for meeting in self._bookings.pop(booking_id).values():
            meeting.room.meetings.remove(meeting)
        return True

    def booking_at(self, room_id: str, time: int) -> str | None:
        """Return the booking that occupies a room at `time`."""
        assert room_id and in_range(time)
        if room_id not in self._rooms:
            return None
        for meeting in self._rooms[room_id].meetings:
            if meeting.span.start <= time < meeting.span.end:
                return meeting.booking_id
        return None

    def busiest_rooms(self, start: int, end: int, n: int) -> list[str]:
        """Return the `n` rooms with the most booked minutes in [start, end)."""
        assert in_range(start, end, n)
        window = Span(start, end)
        if not window.is_valid() or n < 1:
            return []
        minutes = {
            room.id: sum(meeting.span.overlap(window) for meeting in room.meetings)
            for room in self._rooms.values()
        }
        ranked = sorted(minutes, key=lambda room_id: (-minutes[room_id], room_id))
        return [f"{room_id}({minutes[room_id]})" for room_id in ranked[:n]]

    def best_fit(self, start: int, end: int, people: int) -> str | None:
        """Return the best free room for a meeting."""
        assert in_range(start, end, people)
        room = self._best_room(people, [Span(start, end)])
        return room.id if room else None

    def first_free(self, room_id: str, earliest: int, duration: int) -> int | None:
        """Return the first time at which a room is free for `duration` minutes."""
        assert room_id and in_range(earliest, duration)
        if room_id not in self._rooms or earliest < 0 or duration < 1:
            return None
        start = earliest
        for span in sorted(self._rooms[room_id].blocked(), key=lambda span: span.start):
            if span.overlap(Span(start, start + duration)):
                start = span.end
        return start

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
        assert booking_id and room_id and in_range(start, end, people, every, count)
        if not 1 <= count <= MAX_OCCURRENCES or every < end - start:
            return False
        spans = [Span(start + i * every, end + i * every) for i in range(count)]
        return self._book(booking_id, room_id, people, spans)

    def skip_occurrence(self, booking_id: str, index: int) -> bool:
        """Remove one occurrence of a booking."""
        assert booking_id and in_range(index)
        meeting = self._bookings.get(booking_id, {}).pop(index, None)
        if meeting is None:
            return False
        meeting.room.meetings.remove(meeting)
        return True

    def move_occurrence(self, booking_id: str, index: int, room_id: str, start: int) -> bool:
        """Move one occurrence to another room or time."""
        assert booking_id and room_id and in_range(index, start)
        meeting = self._bookings.get(booking_id, {}).get(index)
        room = self._rooms.get(room_id)
        if meeting is None or room is None:
            return False
        span = Span(start, start + meeting.span.end - meeting.span.start)
        if not room.can_host(meeting.people, [span], ignore=meeting.span):
            return False
        meeting.span = span
        meeting.move(room)
        return True

    def close_room(self, room_id: str, start: int, end: int) -> list[str] | None:
        """Close a room for [start, end) and return the moves made."""
        assert room_id and in_range(start, end)
        room = self._rooms.get(room_id)
        closure = Span(start, end)
        if room is None or not closure.is_valid():
            return None
        if any(closure.overlap(other) for other in room.closures):
            return None

        affected: dict[str, list[Meeting]] = {}
        for meeting in sorted(room.meetings, key=lambda meeting: meeting.span.start):
            if meeting.span.overlap(closure):
                affected.setdefault(meeting.booking_id, []).append(meeting)

        moves = []
        undo: list[tuple[Meeting, Span | None]] = []
        for booking_id, meetings in affected.items():
            # The closing room cannot be chosen: these very meetings still block it.
            target = self._best_room(meetings[0].people, [meeting.span for meeting in meetings])
            if target is None:
                for meeting, displaced_by in undo:
                    meeting.move(room, displaced_by)
                return None
            for meeting in meetings:
                undo.append((meeting, meeting.displaced_by))
                meeting.move(target, closure)
            moves.append(f"{booking_id}:{target.id}")
        room.closures.append(closure)
        return moves

    def reopen_room(self, room_id: str, start: int) -> int | None:
        """Remove a closure and return how many occurrences came back."""
        assert room_id and in_range(start)
        room = self._rooms.get(room_id)
        if room is None:
            return None
        closure = next((span for span in room.closures if span.start == start), None)
        if closure is None:
            return None
        room.closures.remove(closure)
        returned = 0
        for meetings in self._bookings.values():
            for meeting in meetings.values():
                if meeting.displaced_by is not closure:
                    continue
                if room.can_host(meeting.people, [meeting.span]):
                    meeting.move(room)
                    returned += 1
        return returned

    def _book(self, booking_id: str, room_id: str, people: int, spans: list[Span]) -> bool:
        room = self._rooms.get(room_id)
        if booking_id in self._bookings or room is None or not room.can_host(people, spans):
            return False
        meetings = [Meeting(booking_id, people, span, room) for span in spans]
        self._bookings[booking_id] = dict(enumerate(meetings))
        room.meetings.extend(meetings)
        return True

    def _best_room(self, people: int, spans: list[Span]) -> Room | None:
        rooms = [room for room in self._rooms.values() if room.can_host(people, spans)]
        return min(rooms, key=Room.preference, default=None)
