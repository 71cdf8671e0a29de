import unittest

from solution import AuctionHouse


class Level2HiddenTests(unittest.TestCase):
    def test_negative_n_gives_nothing(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("b", "u2", 10)
        self.assertEqual(house.top_lots(-1), [])
        self.assertEqual(house.top_bidders(-1), [])

    def test_refused_bidder_is_not_ranked(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 9)
        house.bid("x", "u2", 10)
        house.close_lot("a")
        house.bid("a", "u3", 10)
        self.assertEqual(house.top_bidders(5), [])

    def test_price_breaks_a_tie_before_id(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.bid("a", "u1", 99)
        house.bid("b", "u1", 100)
        self.assertEqual(house.top_lots(2), ["b(1)", "a(1)"])

    def test_full_ties_use_string_order(self):
        house = AuctionHouse()
        house.create_lot("a2", 1, 1)
        house.create_lot("a10", 1, 1)
        house.bid("a2", "u2", 5)
        house.bid("a10", "u10", 5)
        self.assertEqual(house.top_lots(2), ["a10(1)", "a2(1)"])
        self.assertEqual(house.top_bidders(2), ["u10(5)", "u2(5)"])

    def test_regained_lead_counts_once(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.bid("a", "u2", 15)
        house.bid("a", "u1", 20)
        self.assertEqual(house.top_bidders(2), ["u1(20)", "u2(0)"])
        self.assertEqual(house.top_lots(1), ["a(3)"])

    def test_totals_rank_as_numbers(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.bid("a", "u1", 99)
        house.bid("b", "u2", 100)
        self.assertEqual(house.top_bidders(2), ["u2(100)", "u1(99)"])

    def test_unsold_lot_has_price_zero(self):
        house = AuctionHouse()
        house.create_lot("b", 500, 5)
        house.create_lot("a", 10, 5)
        house.close_lot("b")
        self.assertEqual(house.top_lots(2), ["a(0)", "b(0)"])
        self.assertEqual(house.top_bidders(2), [])

    def test_long_mixed_sequence(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.create_lot("b", 10, 5)
        house.create_lot("c", 50, 10)
        house.bid("a", "u1", 10)
        house.bid("b", "u2", 20)
        house.bid("c", "u3", 50)
        self.assertEqual(house.top_lots(3), ["c(1)", "b(1)", "a(1)"])
        self.assertIs(house.bid("a", "u2", 30), True)
        self.assertEqual(house.top_bidders(3), ["u2(50)", "u3(50)", "u1(0)"])
        self.assertIs(house.close_lot("a"), True)
        self.assertIs(house.bid("a", "u1", 90), False)
        self.assertIs(house.bid("c", "u1", 60), True)
        self.assertIs(house.bid("b", "u3", 24), False)
        self.assertEqual(house.top_lots(2), ["c(2)", "a(2)"])
        self.assertIs(house.bid("b", "u3", 30), True)
        self.assertEqual(house.top_lots(9), ["c(2)", "a(2)", "b(2)"])
        self.assertEqual(house.top_bidders(9), ["u1(60)", "u2(30)", "u3(30)"])
