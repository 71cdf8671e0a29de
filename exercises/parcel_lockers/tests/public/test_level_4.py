import unittest

from solution import ParcelLockers


class TestLevel4(unittest.TestCase):
    def test_worked_example(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", 3), True)
        self.assertEqual(wall.deposit_until("p1", 1, 10), "A")
        self.assertEqual(wall.advance_to(25), ["p1"])
        self.assertEqual(wall.deposit("p2", 1), "A")
        self.assertEqual(wall.history("p1"), ["in:A@0", "expired:A@10"])
        self.assertEqual(wall.parcel_at("A", 9), "p1")
        self.assertIsNone(wall.parcel_at("A", 10))
        self.assertEqual(wall.parcel_at("A", 25), "p2")
        self.assertIsNone(wall.parcel_at("A", 26))
        self.assertEqual(wall.collect("p2"), "A")
        self.assertIsNone(wall.parcel_at("A", 25))
        self.assertEqual(wall.history("p2"), ["in:A@25", "out:A@25"])

    def test_history_of_an_unknown_parcel(self):
        wall = ParcelLockers()
        self.assertEqual(wall.history("p1"), [])

    def test_history_of_a_deposit(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.advance_to(3)
        wall.deposit("p1", 1)
        self.assertEqual(wall.history("p1"), ["in:A@3"])

    def test_history_of_a_collection(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        wall.advance_to(7)
        wall.collect("p1")
        self.assertEqual(wall.history("p1"), ["in:A@0", "out:A@7"])

    def test_expiry_is_dated_at_the_deadline(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 4)
        wall.advance_to(50)
        self.assertEqual(wall.history("p1"), ["in:A@0", "expired:A@4"])

    def test_history_spans_several_stays(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.deposit("p1", 1)
        wall.advance_to(2)
        wall.collect("p1")
        wall.deposit("p2", 1)
        wall.deposit("p1", 1)
        self.assertEqual(wall.history("p1"), ["in:A@0", "out:A@2", "in:B@2"])

    def test_parcel_at_both_ends_of_a_stay(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.advance_to(3)
        wall.deposit("p1", 1)
        wall.advance_to(8)
        wall.collect("p1")
        self.assertIsNone(wall.parcel_at("A", 2))
        self.assertEqual(wall.parcel_at("A", 3), "p1")
        self.assertEqual(wall.parcel_at("A", 7), "p1")
        self.assertIsNone(wall.parcel_at("A", 8))

    def test_parcel_at_an_unknown_locker(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        self.assertIsNone(wall.parcel_at("B", 0))

    def test_parcel_at_a_future_time(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        wall.advance_to(5)
        self.assertEqual(wall.parcel_at("A", 5), "p1")
        self.assertIsNone(wall.parcel_at("A", 6))

    def test_last_event_of_a_timestamp_wins(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        wall.advance_to(5)
        wall.collect("p1")
        wall.deposit("p2", 1)
        self.assertEqual(wall.parcel_at("A", 4), "p1")
        self.assertEqual(wall.parcel_at("A", 5), "p2")
