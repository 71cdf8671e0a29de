import unittest

from solution import ParcelLockers


class TestLevel3(unittest.TestCase):
    def test_worked_example(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", 3), True)
        self.assertIs(wall.add_locker("B", 3), True)
        self.assertEqual(wall.deposit_until("p1", 1, 10), "A")
        self.assertEqual(wall.deposit_until("p2", 1, 12), "B")
        self.assertEqual(wall.advance_to(9), [])
        self.assertEqual(wall.extend("p1", 5), 15)
        self.assertEqual(wall.advance_to(12), ["p2"])
        self.assertIsNone(wall.collect("p2"))
        self.assertIsNone(wall.deposit_until("p3", 1, 12))
        self.assertEqual(wall.deposit("p3", 1), "B")
        self.assertEqual(wall.advance_to(99), ["p1"])

    def test_parcel_stays_until_its_deadline(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit_until("p1", 1, 10), "A")
        self.assertEqual(wall.advance_to(9), [])
        self.assertEqual(wall.locate("p1"), "A")

    def test_parcel_expires_at_its_deadline(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit_until("p1", 1, 10), "A")
        self.assertEqual(wall.advance_to(10), ["p1"])
        self.assertIsNone(wall.locate("p1"))

    def test_expiry_frees_the_locker(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit_until("p1", 1, 5), "A")
        self.assertEqual(wall.advance_to(8), ["p1"])
        self.assertEqual(wall.deposit("p2", 1), "A")

    def test_plain_deposit_never_expires(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        self.assertEqual(wall.advance_to(1000), [])
        self.assertEqual(wall.locate("p1"), "A")

    def test_deadline_must_be_in_the_future(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.advance_to(5), [])
        self.assertIsNone(wall.deposit_until("p1", 1, 5))
        self.assertEqual(wall.deposit_until("p1", 1, 6), "A")

    def test_expiries_are_ordered_by_deadline(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        self.assertEqual(wall.deposit_until("p1", 1, 9), "A")
        self.assertEqual(wall.deposit_until("p2", 1, 4), "B")
        self.assertEqual(wall.advance_to(20), ["p2", "p1"])

    def test_extend_adds_to_the_deadline(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit_until("p1", 1, 10), "A")
        self.assertEqual(wall.advance_to(4), [])
        self.assertEqual(wall.extend("p1", 3), 13)
        self.assertEqual(wall.advance_to(12), [])
        self.assertEqual(wall.advance_to(13), ["p1"])

    def test_extend_needs_a_deadline(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        self.assertIsNone(wall.extend("p1", 5))
        self.assertIsNone(wall.extend("p2", 5))

    def test_collected_parcel_does_not_expire(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit_until("p1", 1, 10), "A")
        self.assertEqual(wall.collect("p1"), "A")
        self.assertEqual(wall.advance_to(10), [])
