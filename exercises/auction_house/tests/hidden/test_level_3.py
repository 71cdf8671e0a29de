import unittest

from solution import AuctionHouse


class Level3HiddenTests(unittest.TestCase):
    def test_defence_stops_at_the_ceiling(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u1", 50)
        self.assertIs(house.bid("a", "u2", 48), True)
        self.assertEqual(house.leader("a"), "u1(50)")
        self.assertIs(house.bid("a", "u2", 54), False)

    def test_one_above_the_ceiling_takes_the_lead(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u1", 50)
        self.assertIs(house.proxy_bid("a", "u2", 51), True)
        self.assertEqual(house.leader("a"), "u2(51)")

    def test_earlier_proxy_wins_a_tie(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.proxy_bid("a", "u2", 50)
        self.assertIs(house.proxy_bid("a", "u1", 50), True)
        self.assertEqual(house.leader("a"), "u2(50)")

    def test_raise_need_not_reach_the_minimum(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 20)
        self.assertIs(house.proxy_bid("a", "u1", 20), False)
        self.assertIs(house.proxy_bid("a", "u1", 21), True)
        self.assertIs(house.bid("a", "u1", 40), False)
        self.assertIs(house.proxy_bid("a", "u2", 24), False)
        self.assertIs(house.proxy_bid("a", "u2", 90), True)
        self.assertEqual(house.leader("a"), "u2(26)")
        self.assertEqual(house.top_lots(1), ["a(3)"])

    def test_losing_bid_extends_but_a_raise_does_not(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.set_deadline("a", 100, 10)
        house.proxy_bid("a", "u1", 50)
        house.advance_to(95)
        self.assertIs(house.proxy_bid("a", "u1", 60), True)
        self.assertIs(house.bid("a", "u2", 11), False)
        self.assertEqual(house.closing_time("a"), 100)
        self.assertIs(house.bid("a", "u2", 20), True)
        self.assertEqual(house.closing_time("a"), 105)
        self.assertEqual(house.advance_to(104), [])
        self.assertIs(house.bid("a", "u2", 30), True)
        self.assertEqual(house.closing_time("a"), 114)

    def test_lots_close_by_time_then_id(self):
        house = AuctionHouse()
        house.create_lot("c", 1, 1)
        house.create_lot("b", 1, 1)
        house.create_lot("a", 10, 5)
        house.set_deadline("c", 10, 0)
        house.set_deadline("b", 10, 0)
        house.set_deadline("a", 20, 0)
        self.assertEqual(house.advance_to(30), ["b", "c", "a"])
        self.assertEqual(house.advance_to(40), [])
        self.assertIs(house.close_lot("a"), False)

    def test_early_close_keeps_the_closing_time(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.set_deadline("a", 100, 10)
        house.create_lot("b", 1, 1)
        house.close_lot("a")
        house.close_lot("b")
        self.assertIs(house.set_deadline("b", 50, 0), False)
        self.assertIs(house.proxy_bid("a", "u1", 50), False)
        self.assertIs(house.proxy_bid("x", "u1", 50), False)
        self.assertEqual(house.advance_to(100), [])
        self.assertEqual(house.closing_time("a"), 100)
        self.assertIsNone(house.closing_time("x"))

    def test_deadline_ignores_earlier_bids(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.advance_to(50)
        house.bid("a", "u1", 10)
        self.assertIs(house.set_deadline("a", 50, 20), False)
        self.assertIs(house.set_deadline("a", 55, 20), True)
        self.assertEqual(house.closing_time("a"), 55)
        house.bid("a", "u2", 15)
        self.assertEqual(house.closing_time("a"), 70)

    def test_long_mixed_sequence(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.set_deadline("a", 100, 10)
        house.create_lot("b", 20, 10)
        house.set_deadline("b", 102, 0)
        house.proxy_bid("a", "u1", 40)
        house.bid("b", "u1", 20)
        self.assertEqual(house.advance_to(90), [])
        self.assertIs(house.proxy_bid("a", "u2", 30), True)
        self.assertEqual(house.closing_time("a"), 100)
        self.assertEqual(house.advance_to(99), [])
        self.assertIs(house.proxy_bid("b", "u2", 200), True)
        self.assertIs(house.proxy_bid("a", "u3", 70), True)
        self.assertEqual(house.leader("a"), "u3(45)")
        self.assertIsNone(house.advance_to(98))
        self.assertEqual(house.advance_to(102), ["b"])
        self.assertIs(house.bid("a", "u1", 50), True)
        self.assertEqual(house.closing_time("a"), 112)
        self.assertEqual(house.top_bidders(3), ["u3(55)", "u2(30)", "u1(0)"])
        self.assertEqual(house.advance_to(200), ["a"])
        self.assertEqual(house.top_lots(2), ["a(4)", "b(2)"])
