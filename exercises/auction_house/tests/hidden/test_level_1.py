import unittest

from solution import AuctionHouse


class Level1HiddenTests(unittest.TestCase):
    def test_closed_id_stays_taken(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        house.close_lot("a")
        self.assertIs(house.create_lot("a", 1, 1), False)
        self.assertEqual(house.leader("a"), "u1(10)")

    def test_duplicate_lot_keeps_its_terms(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIs(house.create_lot("a", 1, 1), False)
        self.assertIs(house.bid("a", "u1", 1), False)
        self.assertIs(house.bid("a", "u1", 10), True)
        self.assertIs(house.bid("a", "u2", 11), False)

    def test_negative_values_are_refused(self):
        house = AuctionHouse()
        self.assertIs(house.create_lot("a", -1, 5), False)
        self.assertIs(house.create_lot("a", 5, -1), False)
        self.assertIs(house.create_lot("a", 1, 1), True)
        self.assertIs(house.bid("a", "u1", -5), False)
        self.assertIs(house.bid("a", "u1", 0), False)

    def test_step_does_not_apply_to_the_first_bid(self):
        house = AuctionHouse()
        house.create_lot("a", 1, 100)
        self.assertIs(house.bid("a", "u1", 1), True)
        self.assertIs(house.bid("a", "u2", 100), False)
        self.assertIs(house.bid("a", "u2", 101), True)

    def test_refused_bid_does_not_move_the_minimum(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.bid("a", "u1", 10)
        self.assertIs(house.bid("a", "u1", 90), False)
        self.assertIs(house.bid("a", "u2", 14), False)
        self.assertIs(house.bid("a", "u2", 15), True)

    def test_unsold_lot_takes_no_bids(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        house.close_lot("a")
        self.assertIs(house.bid("a", "u1", 10), False)
        self.assertIsNone(house.leader("a"))

    def test_ids_are_case_sensitive(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIs(house.bid("A", "u1", 10), False)
        house.bid("a", "u1", 10)
        self.assertIs(house.bid("a", "U1", 15), True)
        self.assertEqual(house.leader("a"), "U1(15)")

    def test_long_mixed_sequence(self):
        house = AuctionHouse()
        house.create_lot("a", 10, 5)
        self.assertIs(house.create_lot("b", 100, 50), True)
        self.assertIs(house.bid("b", "u1", 99), False)
        self.assertIs(house.bid("a", "u1", 99), True)
        self.assertIs(house.bid("b", "u2", 100), True)
        self.assertIs(house.bid("a", "u2", 99), False)
        self.assertIs(house.bid("a", "u2", 104), True)
        self.assertIs(house.bid("b", "u1", 149), False)
        self.assertIs(house.close_lot("a"), True)
        self.assertIs(house.bid("b", "u1", 1000000000), True)
        self.assertIs(house.bid("a", "u1", 500), False)
        self.assertEqual(house.leader("a"), "u2(104)")
        self.assertIs(house.close_lot("b"), True)
        self.assertEqual(house.leader("b"), "u1(1000000000)")
