import unittest

from solution import ParcelLockers


class TestLevel1(unittest.TestCase):
    def test_worked_example(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", 5), True)
        self.assertIs(wall.add_locker("B", 2), True)
        self.assertIs(wall.add_locker("A", 9), False)
        self.assertEqual(wall.deposit("p1", 2), "B")
        self.assertIsNone(wall.deposit("p1", 1))
        self.assertEqual(wall.deposit("p2", 1), "A")
        self.assertIsNone(wall.deposit("p3", 1))
        self.assertEqual(wall.collect("p1"), "B")
        self.assertIsNone(wall.locate("p1"))
        self.assertEqual(wall.locate("p2"), "A")

    def test_add_a_locker(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", 3), True)
        self.assertIs(wall.add_locker("B", 3), True)

    def test_duplicate_locker_is_refused(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", 3), True)
        self.assertIs(wall.add_locker("A", 4), False)

    def test_locker_size_must_be_positive(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", 0), False)
        self.assertIs(wall.add_locker("A", 1), True)

    def test_deposit_then_locate(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit("p1", 3), "A")
        self.assertEqual(wall.locate("p1"), "A")

    def test_smallest_fitting_locker_is_chosen(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.deposit("p1", 3), "mid")

    def test_equal_sizes_go_by_id(self):
        wall = ParcelLockers()
        wall.add_locker("B", 3)
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit("p1", 1), "A")
        self.assertEqual(wall.deposit("p2", 1), "B")

    def test_parcel_too_big_for_any_locker(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertIsNone(wall.deposit("p1", 4))
        self.assertIsNone(wall.locate("p1"))

    def test_collect_frees_the_locker(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit("p1", 1), "A")
        self.assertIsNone(wall.deposit("p2", 1))
        self.assertEqual(wall.collect("p1"), "A")
        self.assertEqual(wall.deposit("p2", 1), "A")

    def test_unknown_parcel(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertIsNone(wall.locate("p1"))
        self.assertIsNone(wall.collect("p1"))
