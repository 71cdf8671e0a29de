import unittest

from solution import ParcelLockers


class TestLevel2(unittest.TestCase):
    def test_negative_n_gives_nothing(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.add_locker("C", 3)
        self.assertEqual(wall.busiest_lockers(-1), [])
        self.assertEqual(wall.busiest_lockers(0), [])

    def test_refused_deposits_do_not_count(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.deposit("p1", 1)
        self.assertIsNone(wall.deposit("p1", 1))
        self.assertIsNone(wall.deposit("p2", 4))
        self.assertIsNone(wall.deposit("p3", 0))
        self.assertEqual(wall.busiest_lockers(2), ["A(1)", "B(0)"])
        self.assertEqual(wall.wasted_space(), 2)

    def test_same_parcel_counts_each_time(self):
        wall = ParcelLockers()
        wall.add_locker("A", 5)
        wall.add_locker("B", 1)
        wall.deposit("p1", 1)
        wall.collect("p1")
        wall.deposit("p1", 1)
        wall.collect("p1")
        wall.deposit("p1", 5)
        self.assertEqual(wall.busiest_lockers(2), ["B(2)", "A(1)"])

    def test_busiest_ties_ignore_size_and_age(self):
        wall = ParcelLockers()
        wall.add_locker("A2", 1)
        wall.add_locker("a", 2)
        wall.add_locker("A10", 3)
        self.assertEqual(wall.busiest_lockers(3), ["A10(0)", "A2(0)", "a(0)"])

    def test_counts_are_compared_as_numbers(self):
        wall = ParcelLockers()
        wall.add_locker("A", 1)
        wall.add_locker("B", 2)
        wall.deposit("p1", 1)
        wall.collect("p1")
        wall.deposit("p1", 1)
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        wall.deposit("p2", 2)
        wall.collect("p2")
        self.assertEqual(wall.busiest_lockers(2), ["B(10)", "A(2)"])

    def test_free_lockers_with_a_bad_size(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.free_lockers(0), [])
        self.assertEqual(wall.free_lockers(-3), [])
        self.assertEqual(wall.free_lockers(10), [])

    def test_free_lockers_break_size_ties_by_id(self):
        wall = ParcelLockers()
        wall.add_locker("C", 2)
        wall.add_locker("A", 4)
        wall.add_locker("B", 2)
        self.assertEqual(wall.free_lockers(2), ["B", "C", "A"])
        self.assertEqual(wall.deposit("p1", 1), "B")
        wall.collect("p1")
        self.assertEqual(wall.free_lockers(2), ["B", "C", "A"])

    def test_wasted_space_uses_the_latest_size(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        self.assertEqual(wall.wasted_space(), 2)
        wall.collect("p1")
        wall.deposit("p1", 3)
        self.assertEqual(wall.wasted_space(), 0)

    def test_duplicate_locker_keeps_its_count(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 2)
        self.assertIs(wall.add_locker("A", 8), False)
        self.assertEqual(wall.busiest_lockers(1), ["A(1)"])
        self.assertEqual(wall.wasted_space(), 1)

    def test_reports_through_a_busy_day(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.deposit("p1", 1), "small")
        self.assertEqual(wall.deposit("p2", 1), "mid")
        self.assertEqual(wall.wasted_space(), 5)
        self.assertEqual(wall.free_lockers(1), ["big"])
        self.assertEqual(wall.collect("p2"), "mid")
        self.assertEqual(wall.deposit("p3", 4), "mid")
        self.assertEqual(wall.deposit("p4", 4), "big")
        self.assertEqual(wall.busiest_lockers(3), ["mid(2)", "big(1)", "small(1)"])
        self.assertEqual(wall.wasted_space(), 7)
        self.assertEqual(wall.free_lockers(1), [])
        self.assertIs(wall.add_locker("new", 4), True)
        self.assertEqual(wall.collect("p1"), "small")
        self.assertEqual(wall.free_lockers(2), ["small", "new"])
        self.assertEqual(wall.deposit("p1", 2), "small")
        self.assertEqual(wall.busiest_lockers(9), ["mid(2)", "small(2)", "big(1)", "new(0)"])
        self.assertEqual(wall.wasted_space(), 6)
