import unittest

from solution import ParcelLockers


class TestLevel3(unittest.TestCase):
    def test_equal_deadlines_go_by_parcel_id(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.add_locker("C", 3)
        wall.deposit_until("p2", 1, 5)
        wall.deposit_until("p10", 1, 5)
        wall.deposit_until("p3", 1, 4)
        self.assertEqual(wall.advance_to(5), ["p3", "p10", "p2"])
        self.assertEqual(wall.advance_to(6), [])

    def test_clock_never_runs_backwards(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.advance_to(10), [])
        self.assertEqual(wall.advance_to(3), [])
        self.assertIsNone(wall.deposit_until("p1", 1, 7))
        self.assertEqual(wall.advance_to(10), [])
        self.assertEqual(wall.deposit_until("p1", 1, 11), "A")

    def test_clock_starts_at_zero(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.advance_to(-5), [])
        self.assertIsNone(wall.deposit_until("p1", 1, 0))
        self.assertIsNone(wall.deposit_until("p1", 1, -1))
        self.assertEqual(wall.busiest_lockers(1), ["A(0)"])
        self.assertEqual(wall.deposit_until("p1", 1, 1), "A")

    def test_old_deadline_does_not_follow_a_reused_id(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.deposit_until("p1", 1, 5)
        wall.deposit_until("p2", 1, 5)
        wall.collect("p1")
        wall.collect("p2")
        self.assertEqual(wall.deposit("p1", 1), "A")
        self.assertEqual(wall.deposit_until("p2", 1, 9), "B")
        self.assertEqual(wall.advance_to(5), [])
        self.assertEqual(wall.advance_to(50), ["p2"])
        self.assertEqual(wall.locate("p1"), "A")

    def test_extensions_accumulate(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 5)
        self.assertEqual(wall.extend("p1", 2), 7)
        self.assertEqual(wall.advance_to(6), [])
        self.assertEqual(wall.extend("p1", 1), 8)
        self.assertEqual(wall.advance_to(8), ["p1"])
        self.assertIsNone(wall.extend("p1", 9))

    def test_extension_must_be_positive(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 5)
        self.assertIsNone(wall.extend("p1", 0))
        self.assertIsNone(wall.extend("p1", -2))
        self.assertEqual(wall.advance_to(4), [])
        self.assertEqual(wall.advance_to(5), ["p1"])

    def test_extension_changes_expiry_order(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.deposit_until("p1", 1, 3)
        wall.deposit_until("p2", 1, 5)
        self.assertEqual(wall.extend("p1", 3), 6)
        self.assertEqual(wall.advance_to(9), ["p2", "p1"])

    def test_deposit_until_follows_the_deposit_rules(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertIsNone(wall.deposit_until("p1", 0, 5))
        self.assertIsNone(wall.deposit_until("p1", 10, 5))
        self.assertEqual(wall.deposit_until("p1", 3, 5), "mid")
        self.assertIsNone(wall.deposit_until("p1", 1, 50))
        self.assertIsNone(wall.deposit("p1", 1))
        self.assertEqual(wall.advance_to(5), ["p1"])

    def test_reports_follow_expiry(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.deposit_until("p1", 1, 5)
        wall.deposit("p2", 2)
        self.assertEqual(wall.wasted_space(), 3)
        self.assertEqual(wall.advance_to(5), ["p1"])
        self.assertEqual(wall.wasted_space(), 1)
        self.assertEqual(wall.free_lockers(1), ["A"])
        self.assertEqual(wall.busiest_lockers(2), ["A(1)", "B(1)"])

    def test_deadlines_through_a_busy_day(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.deposit_until("p1", 2, 10), "small")
        self.assertEqual(wall.deposit_until("p2", 2, 20), "mid")
        self.assertEqual(wall.deposit("p3", 2), "big")
        self.assertIsNone(wall.deposit_until("p4", 1, 30))
        self.assertEqual(wall.advance_to(10), ["p1"])
        self.assertIsNone(wall.collect("p1"))
        self.assertEqual(wall.deposit_until("p1", 1, 20), "small")
        self.assertIsNone(wall.extend("p3", 5))
        self.assertEqual(wall.extend("p2", 5), 25)
        self.assertEqual(wall.collect("p3"), "big")
        self.assertEqual(wall.deposit_until("p3", 7, 22), "big")
        self.assertEqual(wall.wasted_space(), 6)
        self.assertEqual(wall.advance_to(22), ["p1", "p3"])
        self.assertEqual(wall.free_lockers(1), ["small", "big"])
        self.assertEqual(wall.collect("p2"), "mid")
        self.assertEqual(wall.advance_to(40), [])
        self.assertEqual(wall.busiest_lockers(3), ["big(2)", "small(2)", "mid(1)"])
