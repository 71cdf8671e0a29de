import unittest

from solution import AuctionHouse


class Level4PublicTests(unittest.TestCase):
    def test_worked_example(self):
        house = AuctionHouse()
        self.assertIs(house.create_lot("a", 10, 5), True)
        self.assertIs(house.proxy_bid("a", "u1", 30), True)
        self.assertIs(house.bid("a", "u2", 40), True)
        self.assertIs(house.bid("a", "u1", 45), True)
        self.assertIs(house.bid("a", "u3", 20), False)
        self.assertEqual(house.retract("a", "u2"), 1)
        self.assertEqual(house.leader("a"), "u1(10)")
        self.assertEqual(house.bid_history("a"), ["u1(max 30)"])
        self.assertIsNone(house.retract("a", "u2"))

    def test_history_lists_accepted_bids(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 11)
        house.proxy_bid("a", "u2", 50)
        self.assertEqual(house.bid_history("a"), ["u1(10)", "u2(max 50)"])

    def test_nothing_to_retract(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIsNone(house.retract("x", "u1"))
        self.assertIsNone(house.retract("a", "u1"))
        self.assertEqual(house.bid_history("x"), [])
        self.assertEqual(house.bid_history("a"), [])

    def test_retracting_the_only_bid(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 50)
        self.assertEqual(house.retract("a", "u1"), 0)
        self.assertIsNone(house.leader("a"))
        self.assertIs(house.bid("a", "u2", 10), True)

    def test_previous_leader_returns(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 15)
        self.assertEqual(house.retract("a", "u2"), 0)
        self.assertEqual(house.leader("a"), "u1(10)")

    def test_losing_bid_no_longer_lifts_the_price(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u1", 50)
        house.bid("a", "u2", 30)
        self.assertEqual(house.retract("a", "u2"), 0)
        self.assertEqual(house.leader("a"), "u1(10)")

    def test_only_the_latest_bid_goes(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 15)
        house.bid("a", "u1", 20)
        self.assertEqual(house.retract("a", "u1"), 0)
        self.assertEqual(house.bid_history("a"), ["u1(10)", "u2(15)"])

    def test_closed_lot_is_final(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.close_lot("a")
        self.assertIsNone(house.retract("a", "u1"))
        self.assertEqual(house.bid_history("a"), ["u1(10)"])

    def test_extension_is_undone(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.set_deadline("a", 100, 10)
        house.advance_to(95)
        house.bid("a", "u1", 10)
        self.assertEqual(house.retract("a", "u1"), 0)
        self.assertEqual(house.closing_time("a"), 100)

    def test_rankings_forget_retracted_bids(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 15)
        house.retract("a", "u2")
        self.assertEqual(house.top_lots(1), ["a(1)"])
        self.assertEqual(house.top_bidders(5), ["u1(10)"])
