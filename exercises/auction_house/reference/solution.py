"""Auction house: a lot's outcome is a function of its standing bids, so it can be replayed."""

from dataclasses import dataclass, field

LIMIT = 1_000_000_000


@dataclass(frozen=True)
class Bid:
    bidder: str
    offer: int
    proxy: bool
    time: int
    window: int | None  # None if the lot had no deadline when the bid was made

    def __str__(self) -> str:
        return f"{self.bidder}({'max ' if self.proxy else ''}{self.offer})"


@dataclass
class Lot:
    id: str
    opening: int
    step: int
    deadline: int | None = None
    window: int | None = None
    closed: bool = False

    # Everything below is derived from the bids, and rebuilt by `replay`.
    bids: list[Bid] = field(default_factory=list)
    leader: str | None = None
    price: int = 0
    ceiling: int = 0
    closes_at: int | None = None

    def is_due(self, time: int) -> bool:
        return self.closes_at is not None and self.closes_at <= time

    def accepts(self, bid: Bid) -> bool:
        if self.closed or self.is_due(bid.time):
            return False
        if bid.bidder == self.leader:
            return bid.proxy and bid.offer > self.ceiling
        minimum = self.opening if self.leader is None else self.price + self.step
        return bid.offer >= minimum

    def place(self, bid: Bid) -> bool:
        if not self.accepts(bid):
            return False
        self.bids.append(bid)
        if bid.bidder == self.leader:
            self.ceiling = bid.offer
            return True

        if bid.offer <= self.ceiling:
            self.price = min(self.ceiling, bid.offer + self.step)
        else:
            enough = self.opening if self.leader is None else self.ceiling + self.step
            self.price = min(bid.offer, enough) if bid.proxy else bid.offer
            self.leader, self.ceiling = bid.bidder, bid.offer
        if self.closes_at is not None and bid.window is not None:
            self.closes_at = max(self.closes_at, bid.time + bid.window)
        return True

    def replay(self, bids: list[Bid]) -> int:
        """Rebuild the outcome from `bids` and return how many were dropped."""
        self.bids = []
        self.leader, self.price, self.ceiling = None, 0, 0
        self.closes_at = self.deadline
        for bid in bids:
            self.place(bid)
        return len(bids) - len(self.bids)


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class AuctionHouse:
    def __init__(self) -> None:
        self._now = 0
        self._lots: dict[str, Lot] = {}

    def create_lot(self, lot_id: str, opening: int, step: int) -> bool:
        """Create an open lot."""
        assert lot_id and in_range(opening, step)
        if lot_id in self._lots or opening < 1 or step < 1:
            return False
        self._lots[lot_id] = Lot(lot_id, opening, step)
        return True

    def bid(self, lot_id: str, bidder: str, amount: int) -> bool:
        """Bid `amount` on a lot."""
        assert lot_id and bidder and in_range(amount)
        return self._place(lot_id, bidder, amount, proxy=False)

    def leader(self, lot_id: str) -> str | None:
        """Return a lot's leader and price."""
        assert lot_id
        lot = self._lots.get(lot_id)
        if lot is None or lot.leader is None:
            return None
        return f"{lot.leader}({lot.price})"

    def close_lot(self, lot_id: str) -> bool:
        """Close a lot for good."""
        assert lot_id
        lot = self._open_lot(lot_id)
        if lot is None:
            return False
        lot.closed = True
        return True

    def top_lots(self, n: int) -> list[str]:
        """Return the `n` lots with the most bids."""
        assert in_range(n)
        lots = sorted(self._lots.values(), key=lambda lot: (-len(lot.bids), -lot.price, lot.id))
        return [f"{lot.id}({len(lot.bids)})" for lot in lots[: max(n, 0)]]

    def top_bidders(self, n: int) -> list[str]:
        """Return the `n` bidders with the highest totals."""
        assert in_range(n)
        totals = {bid.bidder: 0 for lot in self._lots.values() for bid in lot.bids}
        for lot in self._lots.values():
            if lot.leader is not None:
                totals[lot.leader] += lot.price
        bidders = sorted(totals, key=lambda bidder: (-totals[bidder], bidder))
        return [f"{bidder}({totals[bidder]})" for bidder in bidders[: max(n, 0)]]

    def proxy_bid(self, lot_id: str, bidder: str, maximum: int) -> bool:
        """Place a proxy bid of up to `maximum`."""
        assert lot_id and bidder and in_range(maximum)
        return self._place(lot_id, bidder, maximum, proxy=True)

    def set_deadline(self, lot_id: str, closes_at: int, window: int) -> bool:
        """Give a lot a closing time."""
        assert lot_id and in_range(closes_at, window)
        lot = self._open_lot(lot_id)
        if lot is None or lot.deadline is not None or closes_at <= self._now or window < 0:
            return False
        lot.deadline = lot.closes_at = closes_at
        lot.window = window
        return True

    def advance_to(self, time: int) -> list[str] | None:
        """Move the clock and return the lots that closed."""
        assert in_range(time)
        if time < self._now:
            return None
        self._now = time
        due = [lot for lot in self._lots.values() if not lot.closed and lot.is_due(time)]
        due.sort(key=lambda lot: (lot.closes_at, lot.id))
        for lot in due:
            lot.closed = True
        return [lot.id for lot in due]

    def closing_time(self, lot_id: str) -> int | None:
        """Return a lot's closing time."""
        assert lot_id
        lot = self._lots.get(lot_id)
        return lot.closes_at if lot else None

    def retract(self, lot_id: str, bidder: str) -> int | None:
        """Retract a bidder's latest bid and return how many others were dropped."""
        assert lot_id and bidder
        lot = self._open_lot(lot_id)
        if lot is None:
            return None
        positions = [i for i, bid in enumerate(lot.bids) if bid.bidder == bidder]
        if not positions:
            return None
        latest = positions[-1]
        dropped = lot.replay(lot.bids[:latest] + lot.bids[latest + 1 :])
        lot.closed = lot.is_due(self._now)
        return dropped

    def bid_history(self, lot_id: str) -> list[str]:
        """Return a lot's bids, oldest first."""
        assert lot_id
        lot = self._lots.get(lot_id)
        return [str(bid) for bid in lot.bids] if lot else []

    def _open_lot(self, lot_id: str) -> Lot | None:
        lot = self._lots.get(lot_id)
        return lot if lot and not lot.closed else None

    def _place(self, lot_id: str, bidder: str, offer: int, proxy: bool) -> bool:
        lot = self._lots.get(lot_id)
        return lot is not None and lot.place(Bid(bidder, offer, proxy, self._now, lot.window))
