class AuctionHouse:
    def __init__(self) -> None:
        pass

    # Level 1

    def create_lot(self, lot_id: str, opening: int, step: int) -> bool:
        """Create an open lot."""
        raise NotImplementedError

    def bid(self, lot_id: str, bidder: str, amount: int) -> bool:
        """Bid `amount` on a lot."""
        raise NotImplementedError

    def leader(self, lot_id: str) -> str | None:
        """Return a lot's leader and price."""
        raise NotImplementedError

    def close_lot(self, lot_id: str) -> bool:
        """Close a lot for good."""
        raise NotImplementedError

    # Level 2

    def top_lots(self, n: int) -> list[str]:
        """Return the `n` lots with the most bids."""
        raise NotImplementedError

    def top_bidders(self, n: int) -> list[str]:
        """Return the `n` bidders with the highest totals."""
        raise NotImplementedError

    # Level 3

    def proxy_bid(self, lot_id: str, bidder: str, maximum: int) -> bool:
        """Place a proxy bid of up to `maximum`."""
        raise NotImplementedError

    def set_deadline(self, lot_id: str, closes_at: int, window: int) -> bool:
        """Give a lot a closing time."""
        raise NotImplementedError

    def advance_to(self, time: int) -> list[str] | None:
        """Advance to `time`."""
        raise NotImplementedError

    def closing_time(self, lot_id: str) -> int | None:
        """Return a lot's closing time."""
        raise NotImplementedError

    # Level 4

    def retract(self, lot_id: str, bidder: str) -> int | None:
        """Retract a bid."""
        raise NotImplementedError

    def bid_history(self, lot_id: str) -> list[str]:
        """Return a lot's bids, oldest first."""
        raise NotImplementedError
