import unittest

from solution import ParcelLockers


class TestLevel1(unittest.TestCase):
    def test_empty_wall(self):
        wall = ParcelLockers()
        self.assertIsNone(wall.deposit("p1", 1))
        self.assertIsNone(wall.collect("p1"))
        self.assertIsNone(wall.locate("p1"))

    def test_sizes_below_one_are_refused(self):
        wall = ParcelLockers()
        self.assertIs(wall.add_locker("A", -2), False)
        self.assertIs(wall.add_locker("A", 2), True)
        self.assertIsNone(wall.deposit("p1", 0))
        self.assertIsNone(wall.deposit("p1", -1))
        self.assertEqual(wall.deposit("p1", 1), "A")

    def test_duplicate_locker_keeps_size_and_parcel(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertEqual(wall.deposit("p1", 1), "A")
        self.assertIs(wall.add_locker("A", 9), False)
        self.assertIsNone(wall.deposit("p2", 1))
        self.assertEqual(wall.collect("p1"), "A")
        self.assertIsNone(wall.deposit("p2", 9))

    def test_ids_use_plain_string_order(self):
        wall = ParcelLockers()
        wall.add_locker("a", 1)
        wall.add_locker("A2", 1)
        wall.add_locker("Z", 1)
        wall.add_locker("A10", 1)
        self.assertEqual(wall.deposit("p1", 1), "A10")
        self.assertEqual(wall.deposit("p2", 1), "A2")
        self.assertEqual(wall.deposit("p3", 1), "Z")
        self.assertEqual(wall.deposit("p4", 1), "a")

    def test_size_comes_before_id(self):
        wall = ParcelLockers()
        wall.add_locker("A", 10)
        wall.add_locker("B", 9)
        self.assertEqual(wall.deposit("p1", 9), "B")
        self.assertEqual(wall.deposit("p2", 9), "A")

    def test_parcel_already_inside_is_refused(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        self.assertEqual(wall.deposit("p1", 1), "A")
        self.assertIsNone(wall.deposit("p1", 2))
        self.assertEqual(wall.locate("p1"), "A")
        self.assertEqual(wall.deposit("p2", 3), "B")

    def test_parcel_is_collected_only_once(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        self.assertEqual(wall.locate("p1"), "A")
        self.assertEqual(wall.collect("p1"), "A")
        self.assertEqual(wall.deposit("p2", 1), "A")
        self.assertIsNone(wall.collect("p1"))
        self.assertEqual(wall.locate("p2"), "A")

    def test_parcel_id_is_reused_with_another_size(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.deposit("p1", 1), "small")
        self.assertEqual(wall.collect("p1"), "small")
        self.assertEqual(wall.deposit("p1", 9), "big")
        self.assertEqual(wall.locate("p1"), "big")

    def test_locker_and_parcel_ids_are_separate(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        self.assertEqual(wall.deposit("B", 1), "A")
        self.assertIsNone(wall.locate("A"))
        self.assertIs(wall.add_locker("b", 1), True)
        self.assertEqual(wall.deposit("b", 1), "b")
        self.assertEqual(wall.collect("B"), "A")

    def test_busy_day(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.deposit("p1", 1), "small")
        self.assertEqual(wall.deposit("p2", 1), "mid")
        self.assertEqual(wall.deposit("p3", 6), "big")
        self.assertIsNone(wall.deposit("p4", 2))
        self.assertEqual(wall.collect("p1"), "small")
        self.assertIsNone(wall.locate("p4"))
        self.assertIsNone(wall.deposit("p4", 5))
        self.assertEqual(wall.locate("p2"), "mid")
        self.assertIs(wall.add_locker("new", 5), True)
        self.assertEqual(wall.deposit("p4", 5), "new")
        self.assertEqual(wall.collect("p2"), "mid")
        self.assertEqual(wall.collect("p3"), "big")
        self.assertEqual(wall.deposit("p1", 3), "mid")
        self.assertEqual(wall.deposit("p5", 2), "small")
        self.assertIsNone(wall.deposit("p6", 10))
        self.assertEqual(wall.deposit("p6", 1), "big")
        self.assertEqual(wall.collect("p4"), "new")
