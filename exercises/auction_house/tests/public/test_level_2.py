import unittest

from solution import AuctionHouse


class Level2PublicTests(unittest.TestCase):
    def test_worked_example(self):
        house = AuctionHouse()
        self.assertIs(house.create_lot("a", 10, 5), True)
        self.assertIs(house.create_lot("b", 10, 5), True)
        self.assertIs(house.bid("a", "u1", 10), True)
        self.assertIs(house.bid("b", "u2", 40), True)
        self.assertEqual(house.top_lots(5), ["b(1)", "a(1)"])
        self.assertIs(house.bid("a", "u2", 15), True)
        self.assertEqual(house.top_lots(1), ["a(2)"])
        self.assertEqual(house.top_bidders(5), ["u2(55)", "u1(0)"])

    def test_empty_house(self):
        house = AuctionHouse()
        self.assertEqual(house.top_lots(3), [])
        self.assertEqual(house.top_bidders(3), [])

    def test_lots_without_bids_are_in_id_order(self):
        house = AuctionHouse()
        house.create_lot("b", 99, 1)
        house.create_lot("a", 10, 5)
        self.assertEqual(house.top_lots(5), ["a(0)", "b(0)"])

    def test_bids_outrank_price(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.bid("a", "u1", 99)
        house.bid("b", "u1", 10)
        house.bid("b", "u2", 15)
        self.assertEqual(house.top_lots(2), ["b(2)", "a(1)"])

    def test_refused_bids_are_not_counted(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 11)
        self.assertEqual(house.top_lots(1), ["a(1)"])

    def test_total_adds_up_over_lots(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("b", "u1", 25)
        self.assertEqual(house.top_bidders(1), ["u1(35)"])

    def test_outbid_bidder_has_zero(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 15)
        self.assertEqual(house.top_bidders(2), ["u2(15)", "u1(0)"])

    def test_closed_lots_still_count(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.close_lot("a")
        self.assertEqual(house.top_lots(1), ["a(1)"])
        self.assertEqual(house.top_bidders(1), ["u1(10)"])

    def test_equal_totals_are_in_id_order(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.bid("a", "u2", 10)
        house.bid("b", "u1", 10)
        self.assertEqual(house.top_bidders(1), ["u1(10)"])

    def test_zero_entries_requested(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        self.assertEqual(house.top_lots(0), [])
        self.assertEqual(house.top_bidders(0), [])
