class SupportDesk:
    def __init__(self) -> None:
        pass

    # Level 1

    def add_agent(self, agent_id: str, capacity: int) -> bool:
        """Add an agent who can hold `capacity` open tickets."""
        raise NotImplementedError

    def open_ticket(self, ticket_id: str, priority: int) -> bool:
        """Open an unassigned ticket."""
        raise NotImplementedError

    def assign(self, ticket_id: str, agent_id: str) -> int | None:
        """Give a ticket to an agent and return how many they now hold."""
        raise NotImplementedError

    def resolve(self, ticket_id: str) -> bool:
        """Resolve a ticket for good."""
        raise NotImplementedError

    # Level 2

    def queue(self, agent_id: str | None) -> list[str]:
        """Return an agent's open tickets, or the unassigned ones, most urgent first."""
        raise NotImplementedError

    def workloads(self, n: int) -> list[str]:
        """Return the `n` agents with the highest load."""
        raise NotImplementedError

    # Level 3

    def set_deadline(self, ticket_id: str, minutes: int) -> bool:
        """Give a ticket a timer of `minutes`."""
        raise NotImplementedError

    def set_paused(self, ticket_id: str, paused: bool) -> bool:
        """Pause or resume a ticket."""
        raise NotImplementedError

    def advance_to(self, time: int) -> list[str] | None:
        """Advance to `time`."""
        raise NotImplementedError

    def time_left(self, ticket_id: str) -> int | None:
        """Return the minutes left on a ticket's timer."""
        raise NotImplementedError

    # Level 4

    def merge(self, source_id: str, target_id: str) -> int | None:
        """Merge one ticket into another."""
        raise NotImplementedError

    def unmerge(self, ticket_id: str) -> bool:
        """Detach a merged ticket."""
        raise NotImplementedError
