class Library:
    def __init__(self) -> None:
        pass

    def add_copies(self, day: int, title: str, count: int) -> int | None:
        """Level 1: add copies of a title."""
        raise NotImplementedError

    def borrow(self, day: int, member: str, title: str) -> bool:
        """Level 1: borrow a title."""
        raise NotImplementedError

    def give_back(self, day: int, member: str, title: str) -> int | None:
        """Level 1: give a title back."""
        raise NotImplementedError

    def available(self, day: int, title: str) -> int | None:
        """Level 1: count available copies."""
        raise NotImplementedError

    def most_borrowed(self, day: int, n: int) -> list[str]:
        """Level 2: list the most borrowed titles."""
        raise NotImplementedError

    def reading_days(self, day: int, member: str) -> int:
        """Level 2: count a member's reading days."""
        raise NotImplementedError

    def place_hold(self, day: int, member: str, title: str, window: int) -> int | None:
        """Level 3: place a hold."""
        raise NotImplementedError

    def cancel_hold(self, day: int, member: str, title: str) -> bool:
        """Level 3: cancel a hold."""
        raise NotImplementedError

    def holds(self, day: int, title: str) -> list[str]:
        """Level 3: list the holds on a title."""
        raise NotImplementedError

    def merge_titles(self, day: int, keep: str, duplicate: str) -> bool:
        """Level 4: merge two titles."""
        raise NotImplementedError

    def current_name(self, day: int, title: str) -> str | None:
        """Level 4: give a title's current name."""
        raise NotImplementedError
