import unittest

from solution import ParcelLockers


class TestLevel2(unittest.TestCase):
    def test_worked_example(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", 5), True)
        self.assertIs(wall.add_locker("B", 2), True)
        self.assertIs(wall.add_locker("C", 5), True)
        self.assertEqual(wall.free_lockers(1), ["B", "A", "C"])
        self.assertEqual(wall.deposit("p1", 2), "B")
        self.assertEqual(wall.collect("p1"), "B")
        self.assertEqual(wall.deposit("p2", 1), "B")
        self.assertEqual(wall.deposit("p3", 3), "A")
        self.assertEqual(wall.busiest_lockers(2), ["B(2)", "A(1)"])
        self.assertEqual(wall.wasted_space(), 3)
        self.assertEqual(wall.free_lockers(1), ["C"])

    def test_reports_on_an_empty_wall(self):
        wall = ParcelLockers()
        self.assertEqual(wall.busiest_lockers(3), [])
        self.assertEqual(wall.free_lockers(1), [])
        self.assertEqual(wall.wasted_space(), 0)

    def test_busiest_counts_collected_parcels(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        wall.collect("p1")
        wall.deposit("p2", 1)
        self.assertEqual(wall.busiest_lockers(1), ["A(2)"])

    def test_busiest_includes_unused_lockers(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.deposit("p1", 1)
        self.assertEqual(wall.busiest_lockers(5), ["A(1)", "B(0)"])

    def test_busiest_ties_go_by_id(self):
        wall = ParcelLockers()
        wall.add_locker("B", 1)
        wall.add_locker("A", 2)
        wall.deposit("p1", 1)
        wall.deposit("p2", 1)
        self.assertEqual(wall.busiest_lockers(2), ["A(1)", "B(1)"])

    def test_busiest_stops_at_n(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        wall.deposit("p1", 4)
        self.assertEqual(wall.busiest_lockers(1), ["mid(1)"])
        self.assertEqual(wall.busiest_lockers(0), [])

    def test_free_lockers_are_smallest_first(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.free_lockers(1), ["small", "mid", "big"])

    def test_free_lockers_must_fit_and_be_free(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.free_lockers(5), ["mid", "big"])
        wall.deposit("p1", 5)
        self.assertEqual(wall.free_lockers(5), ["big"])

    def test_wasted_space_adds_up(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        wall.deposit("p1", 3)
        wall.deposit("p2", 6)
        self.assertEqual(wall.wasted_space(), 5)

    def test_collecting_removes_wasted_space(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        self.assertEqual(wall.wasted_space(), 2)
        wall.collect("p1")
        self.assertEqual(wall.wasted_space(), 0)
