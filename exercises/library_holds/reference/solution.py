from collections import Counter
from dataclasses import dataclass, field

LIMIT = 1_000_000


@dataclass
class Hold:
    member: str
    window: int
    number: int  # Order of placing, across all titles.
    deadline: int | None = None  # None while waiting.


@dataclass
class Title:
    name: str
    copies: int = 0
    loan_count: int = 0
    readers: set[str] = field(default_factory=set)
    loans: list[tuple[int, str]] = field(default_factory=list)  # (start, member), oldest first.
    holds: list[Hold] = field(default_factory=list)

    def on_shelf(self) -> int:
        # Derived rather than stored, so that removing a loan or a hold frees its copy.
        return self.copies - len(self.loans) - sum(h.deadline is not None for h in self.holds)

    def loan_of(self, member: str) -> tuple[int, str] | None:
        return next((loan for loan in self.loans if loan[1] == member), None)

    def hold_of(self, member: str) -> Hold | None:
        return next((hold for hold in self.holds if hold.member == member), None)

    def serve(self, day: int) -> None:
        """Set free copies aside for the first waiting holds."""
        waiting = [hold for hold in self.holds if hold.deadline is None]
        for hold in waiting[: self.on_shelf()]:
            hold.deadline = day + hold.window

    def catch_up(self, day: int) -> None:
        """Play out the lapses up to this day, each at its own deadline."""
        while due := [h.deadline for h in self.holds if h.deadline and h.deadline <= day]:
            first = min(due)
            self.holds = [hold for hold in self.holds if hold.deadline != first]
            self.serve(first)

    def absorb(self, other: "Title") -> None:
        self.copies += other.copies
        self.loan_count += other.loan_count
        self.readers |= other.readers
        self.loans = sorted(self.loans + other.loans)
        best: dict[str, Hold] = {}
        # Deadlines are positive, so counting a waiting hold as 0 ranks it after every ready one.
        for hold in sorted(self.holds + other.holds, key=lambda h: (-(h.deadline or 0), h.number)):
            if not self.loan_of(hold.member):
                best.setdefault(hold.member, hold)
        self.holds = sorted(best.values(), key=lambda h: h.number)


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class Library:
    def __init__(self) -> None:
        self._titles: dict[str, Title] = {}  # An alias is one more key for the same Title.
        self._finished_days: Counter[str] = Counter()
        self._holds_placed = 0
        self._last_day = 0

    # Level 1

    def add_copies(self, day: int, title: str, count: int) -> int | None:
        self._note_day(day)
        assert title and in_range(count)
        if count < 1:
            return None
        book = self._find(day, title) or self._titles.setdefault(title, Title(title))
        book.copies += count
        book.serve(day)
        return book.copies

    def borrow(self, day: int, member: str, title: str) -> bool:
        self._note_day(day)
        assert member and title
        book = self._find(day, title)
        if book is None or book.loan_of(member):
            return False
        hold = book.hold_of(member)
        if hold and hold.deadline is not None:
            book.holds.remove(hold)
        elif book.on_shelf() == 0:
            return False
        book.loans.append((day, member))
        book.loan_count += 1
        book.readers.add(member)
        return True

    def give_back(self, day: int, member: str, title: str) -> int | None:
        self._note_day(day)
        assert member and title
        book = self._find(day, title)
        if book is None or (loan := book.loan_of(member)) is None:
            return None
        book.loans.remove(loan)
        book.serve(day)
        length = day - loan[0]
        self._finished_days[member] += length
        return length

    def available(self, day: int, title: str) -> int | None:
        self._note_day(day)
        assert title
        book = self._find(day, title)
        return book.on_shelf() if book else None

    # Level 2

    def most_borrowed(self, day: int, n: int) -> list[str]:
        self._note_day(day)
        assert in_range(n)
        books = [book for book in self._books() if book.loan_count]
        books.sort(key=lambda book: (-book.loan_count, -len(book.readers), book.name))
        return [f"{book.name}({book.loan_count})" for book in books[: max(n, 0)]]

    def reading_days(self, day: int, member: str) -> int:
        self._note_day(day)
        assert member
        starts = [start for book in self._books() for start, who in book.loans if who == member]
        return self._finished_days[member] + sum(day - start for start in starts)

    # Level 3

    def place_hold(self, day: int, member: str, title: str, window: int) -> int | None:
        self._note_day(day)
        assert member and title and in_range(window)
        book = self._find(day, title)
        if window < 1 or book is None or book.on_shelf() > 0:
            return None
        if book.loan_of(member) or book.hold_of(member):
            return None
        self._holds_placed += 1
        book.holds.append(Hold(member, window, self._holds_placed))
        return len(book.holds)

    def cancel_hold(self, day: int, member: str, title: str) -> bool:
        self._note_day(day)
        assert member and title
        book = self._find(day, title)
        if book is None or (hold := book.hold_of(member)) is None:
            return False
        book.holds.remove(hold)
        book.serve(day)
        return True

    def holds(self, day: int, title: str) -> list[str]:
        self._note_day(day)
        assert title
        book = self._find(day, title)
        if book is None:
            return []
        return [h.member if h.deadline is None else f"{h.member}({h.deadline})" for h in book.holds]

    # Level 4

    def merge_titles(self, day: int, keep: str, duplicate: str) -> bool:
        self._note_day(day)
        assert keep and duplicate
        target, source = self._find(day, keep), self._find(day, duplicate)
        if target is None or source is None or target is source:
            return False
        target.absorb(source)
        target.serve(day)
        for name, book in self._titles.items():
            if book is source:
                self._titles[name] = target
        return True

    def current_name(self, day: int, title: str) -> str | None:
        self._note_day(day)
        assert title
        book = self._find(day, title)
        return book.name if book else None

    # Helpers

    def _find(self, day: int, title: str) -> Title | None:
        """Look a title up, and bring its queue up to date."""
        book = self._titles.get(title)
        if book:
            book.catch_up(day)
        return book

    def _books(self) -> list[Title]:
        """Each title once, skipping aliases."""
        return [book for name, book in self._titles.items() if name == book.name]

    def _note_day(self, day: int) -> None:
        assert self._last_day <= day <= LIMIT
        self._last_day = day
