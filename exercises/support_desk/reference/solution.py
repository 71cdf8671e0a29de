"""Support desk: tickets form trees, and a group's priority and age are derived from its tree."""

from __future__ import annotations

from dataclasses import dataclass, field

LIMIT = 1_000_000_000
TOP_PRIORITY = 5


@dataclass
class Timer:
    allowance: int
    left: int


@dataclass(eq=False)
class Ticket:
    id: str
    own_priority: int
    number: int  # position in the order of opening
    agent: str | None = None
    timer: Timer | None = None
    paused: bool = False
    resolved: bool = False
    parent: Ticket | None = None
    children: list[Ticket] = field(default_factory=list)

    def is_open(self) -> bool:
        return not self.resolved and self.parent is None

    def group(self) -> list[Ticket]:
        members = [self]
        for member in members:  # grows as we go: a breadth-first walk
            members.extend(member.children)
        return members

    def priority(self) -> int:
        return max(member.own_priority for member in self.group())

    def oldest(self) -> int:
        return min(member.number for member in self.group())

    def run_timer(self, start: int, end: int) -> list[int]:
        """Count down from `start` to `end` and return the moments of escalation."""
        moments = []
        while self.timer and start + self.timer.left <= end:
            start += self.timer.left
            moments.append(start)
            if self.priority() < TOP_PRIORITY:
                self.own_priority = self.priority() + 1
                self.timer.left = self.timer.allowance
            else:
                self.agent = None
                self.timer = None
        if self.timer:
            self.timer.left -= end - start
        return moments


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class SupportDesk:
    def __init__(self) -> None:
        self._now = 0
        self._capacities: dict[str, int] = {}
        self._tickets: dict[str, Ticket] = {}

    def add_agent(self, agent_id: str, capacity: int) -> bool:
        """Add an agent who can hold `capacity` open tickets."""
        assert agent_id and in_range(capacity)
        if agent_id in self._capacities or capacity < 1:
            return False
        self._capacities[agent_id] = capacity
        return True

    def open_ticket(self, ticket_id: str, priority: int) -> bool:
        """Open an unassigned ticket."""
        assert ticket_id and in_range(priority)
        if ticket_id in self._tickets or not 1 <= priority <= TOP_PRIORITY:
            return False
        self._tickets[ticket_id] = Ticket(ticket_id, priority, number=len(self._tickets))
        return True

    def assign(self, ticket_id: str, agent_id: str) -> int | None:
        """Give a ticket to an agent and return how many they now hold."""
        assert ticket_id and agent_id
        ticket = self._find_open(ticket_id)
        if ticket is None or ticket.agent == agent_id or not self._has_room(agent_id):
            return None
        ticket.agent = agent_id
        return len(self._held_by(agent_id))

    def resolve(self, ticket_id: str) -> bool:
        """Resolve a ticket for good."""
        assert ticket_id
        ticket = self._find_open(ticket_id)
        if ticket is None:
            return False
        for member in ticket.group():
            member.resolved = True
        return True

    def queue(self, agent_id: str | None) -> list[str]:
        """Return an agent's open tickets, or the unassigned ones, most urgent first."""
        assert agent_id != ""
        tickets = self._held_by(agent_id)
        tickets.sort(key=lambda ticket: (-ticket.priority(), ticket.oldest()))
        return [f"{ticket.id}({ticket.priority()})" for ticket in tickets]

    def workloads(self, n: int) -> list[str]:
        """Return the `n` agents with the highest load."""
        assert in_range(n)
        rows = []
        for agent_id in self._capacities:
            held = self._held_by(agent_id)
            load = sum(ticket.priority() for ticket in held if not ticket.paused)
            rows.append((load, len(held), agent_id))
        rows.sort(key=lambda row: (-row[0], -row[1], row[2]))
        return [f"{agent_id}({load})" for load, _, agent_id in rows[: max(n, 0)]]

    def set_deadline(self, ticket_id: str, minutes: int) -> bool:
        """Give a ticket a timer of `minutes`."""
        assert ticket_id and in_range(minutes)
        ticket = self._find_open(ticket_id)
        if ticket is None or minutes < 1:
            return False
        ticket.timer = Timer(allowance=minutes, left=minutes)
        return True

    def set_paused(self, ticket_id: str, paused: bool) -> bool:
        """Pause or resume a ticket."""
        assert ticket_id
        ticket = self._find_open(ticket_id)
        if ticket is None or ticket.paused == paused:
            return False
        ticket.paused = paused
        return True

    def advance_to(self, time: int) -> list[str] | None:
        """Move the clock and return the escalations."""
        assert in_range(time)
        if time < self._now:
            return None
        events = []
        for ticket in self._tickets.values():
            if ticket.is_open() and not ticket.paused:
                for moment in ticket.run_timer(self._now, time):
                    events.append((moment, ticket.oldest(), ticket.id))
        self._now = time
        return [f"{ticket_id}@{moment}" for moment, _, ticket_id in sorted(events)]

    def time_left(self, ticket_id: str) -> int | None:
        """Return the minutes left on a ticket's timer."""
        assert ticket_id
        ticket = self._find_open(ticket_id)
        return ticket.timer.left if ticket and ticket.timer else None

    def merge(self, source_id: str, target_id: str) -> int | None:
        """Merge one ticket into another and return the size of the group."""
        assert source_id and target_id
        source, target = self._find_open(source_id), self._find_open(target_id)
        if source is None or target is None or source is target:
            return None
        source.parent = target
        target.children.append(source)
        return len(target.group())

    def unmerge(self, ticket_id: str) -> bool:
        """Detach a merged ticket."""
        assert ticket_id
        ticket = self._tickets.get(ticket_id)
        if ticket is None or ticket.parent is None or ticket.resolved:
            return False
        # Check for room first: once detached, the ticket itself takes a place.
        if ticket.agent is not None and not self._has_room(ticket.agent):
            ticket.agent = None
        ticket.parent.children.remove(ticket)
        ticket.parent = None
        return True

    def _find_open(self, ticket_id: str) -> Ticket | None:
        ticket = self._tickets.get(ticket_id)
        return ticket if ticket and ticket.is_open() else None

    def _held_by(self, agent_id: str | None) -> list[Ticket]:
        return [t for t in self._tickets.values() if t.is_open() and t.agent == agent_id]

    def _has_room(self, agent_id: str) -> bool:
        return len(self._held_by(agent_id)) < self._capacities.get(agent_id, 0)
