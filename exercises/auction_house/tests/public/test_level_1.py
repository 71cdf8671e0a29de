import unittest

from solution import AuctionHouse


class Level1PublicTests(unittest.TestCase):
    def test_worked_example(self):
        house = AuctionHouse()
        self.assertIs(house.create_lot("a", 10, 5), True)
        self.assertIs(house.bid("a", "u1", 10), True)
        self.assertIs(house.bid("a", "u1", 30), False)
        self.assertIs(house.bid("a", "u2", 14), False)
        self.assertIs(house.bid("a", "u2", 17), True)
        self.assertIs(house.close_lot("a"), True)
        self.assertIs(house.bid("a", "u1", 50), False)
        self.assertEqual(house.leader("a"), "u2(17)")

    def test_duplicate_lot_is_refused(self):
        house = AuctionHouse()
        self.assertIs(house.create_lot("a", 10, 5), True)
        self.assertIs(house.create_lot("a", 20, 1), False)

    def test_opening_and_step_must_be_positive(self):
        house = AuctionHouse()
        self.assertIs(house.create_lot("a", 0, 1), False)
        self.assertIs(house.create_lot("a", 1, 0), False)
        self.assertIs(house.create_lot("a", 1, 1), True)

    def test_unknown_lot(self):
        house = AuctionHouse()
        self.assertIs(house.bid("a", "u1", 10), False)
        self.assertIsNone(house.leader("a"))
        self.assertIs(house.close_lot("a"), False)

    def test_first_bid_must_reach_the_opening(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIs(house.bid("a", "u1", 9), False)
        self.assertIsNone(house.leader("a"))
        self.assertIs(house.bid("a", "u1", 10), True)

    def test_later_bid_must_add_a_step(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 12)
        self.assertIs(house.bid("a", "u2", 16), False)
        self.assertIs(house.bid("a", "u2", 17), True)
        self.assertEqual(house.leader("a"), "u2(17)")

    def test_leader_cannot_bid_again(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        self.assertIs(house.bid("a", "u1", 99), False)
        self.assertEqual(house.leader("a"), "u1(10)")

    def test_outbid_bidder_may_return(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 15)
        self.assertIs(house.bid("a", "u1", 20), True)
        self.assertEqual(house.leader("a"), "u1(20)")

    def test_lot_closes_once(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIs(house.close_lot("a"), True)
        self.assertIs(house.close_lot("a"), False)
        self.assertIsNone(house.leader("a"))

    def test_lots_are_independent(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.bid("a", "u1", 50)
        self.assertIs(house.bid("b", "u1", 10), True)
        house.close_lot("a")
        self.assertIs(house.bid("b", "u2", 15), True)
