import unittest

from solution import AuctionHouse


class Level3PublicTests(unittest.TestCase):
    def test_worked_example(self):
        house = AuctionHouse()
        self.assertIs(house.create_lot("a", 10, 5), True)
        self.assertIs(house.set_deadline("a", 100, 10), True)
        self.assertIs(house.proxy_bid("a", "u1", 50), True)
        self.assertIs(house.bid("a", "u2", 20), True)
        self.assertEqual(house.leader("a"), "u1(25)")
        self.assertEqual(house.advance_to(95), [])
        self.assertIs(house.proxy_bid("a", "u2", 80), True)
        self.assertEqual(house.leader("a"), "u2(55)")
        self.assertEqual(house.closing_time("a"), 105)
        self.assertEqual(house.advance_to(105), ["a"])

    def test_first_proxy_pays_the_opening(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIs(house.proxy_bid("a", "u1", 9), False)
        self.assertIs(house.proxy_bid("a", "u1", 50), True)
        self.assertEqual(house.leader("a"), "u1(10)")

    def test_leader_wins_a_tie(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u1", 50)
        self.assertIs(house.bid("a", "u2", 50), True)
        self.assertEqual(house.leader("a"), "u1(50)")

    def test_plain_bid_pays_in_full(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u1", 50)
        self.assertIs(house.bid("a", "u2", 90), True)
        self.assertEqual(house.leader("a"), "u2(90)")

    def test_raise_keeps_the_price(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u1", 50)
        self.assertIs(house.proxy_bid("a", "u1", 50), False)
        self.assertIs(house.proxy_bid("a", "u1", 70), True)
        self.assertEqual(house.leader("a"), "u1(10)")
        house.bid("a", "u2", 60)
        self.assertEqual(house.leader("a"), "u1(65)")

    def test_invalid_deadlines(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIs(house.set_deadline("x", 10, 0), False)
        self.assertIs(house.set_deadline("a", 0, 0), False)
        self.assertIs(house.set_deadline("a", 10, -1), False)
        self.assertIsNone(house.closing_time("a"))
        self.assertIs(house.set_deadline("a", 10, 0), True)
        self.assertIs(house.set_deadline("a", 20, 0), False)

    def test_lot_closes_exactly_on_time(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.set_deadline("a", 100, 10)
        self.assertEqual(house.advance_to(99), [])
        self.assertEqual(house.advance_to(100), ["a"])
        self.assertIs(house.bid("a", "u1", 10), False)

    def test_early_bid_extends_nothing(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.set_deadline("a", 100, 10)
        house.advance_to(50)
        house.bid("a", "u1", 10)
        self.assertEqual(house.closing_time("a"), 100)

    def test_clock_cannot_go_back(self):
        house = AuctionHouse()
        self.assertEqual(house.advance_to(10), [])
        self.assertEqual(house.advance_to(10), [])
        self.assertIsNone(house.advance_to(9))

    def test_rankings_use_calls_and_prices(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u1", 50)
        house.proxy_bid("a", "u2", 30)
        self.assertEqual(house.top_lots(1), ["a(2)"])
        self.assertEqual(house.top_bidders(2), ["u1(35)", "u2(0)"])
