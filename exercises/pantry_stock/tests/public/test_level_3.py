import unittest

from solution import Pantry


class Level3PublicTests(unittest.TestCase):
    def test_worked_example(self):
        pantry = Pantry()
        self.assertEqual(pantry.add("milk", 2), 2)
        self.assertIs(pantry.add_batch("b1", "milk", 5, 20), True)
        self.assertIs(pantry.add_batch("b2", "milk", 3, 10), True)
        self.assertEqual(pantry.use("milk", 4), 6)
        self.assertEqual(pantry.batches("milk"), ["b1(4)"])
        self.assertEqual(pantry.advance_to(19), 0)
        self.assertEqual(pantry.advance_to(20), 4)
        self.assertEqual(pantry.stock("milk"), 2)

    def test_batches_count_as_stock(self):
        pantry = Pantry()
        self.assertIs(pantry.add_batch("b1", "milk", 5, 10), True)
        self.assertEqual(pantry.stock("milk"), 5)
        self.assertEqual(pantry.add("milk", 1), 6)

    def test_invalid_batches_are_refused(self):
        pantry = Pantry()
        self.assertIs(pantry.add_batch("b1", "milk", 0, 10), False)
        self.assertIs(pantry.add_batch("b1", "milk", 5, 0), False)
        self.assertIs(pantry.add_batch("b1", "milk", 5, 1), True)

    def test_batch_ids_are_shared_by_all_items(self):
        pantry = Pantry()
        self.assertIs(pantry.add_batch("b1", "milk", 5, 10), True)
        self.assertIs(pantry.add_batch("b1", "egg", 5, 10), False)

    def test_batches_are_listed_by_expiry(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 1, 30)
        pantry.add_batch("b2", "milk", 2, 10)
        self.assertEqual(pantry.batches("milk"), ["b2(2)", "b1(1)"])
        self.assertEqual(pantry.batches("egg"), [])

    def test_clock_cannot_go_back(self):
        pantry = Pantry()
        self.assertEqual(pantry.advance_to(10), 0)
        self.assertEqual(pantry.advance_to(10), 0)
        self.assertIsNone(pantry.advance_to(9))

    def test_expiry_totals_all_items(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 2, 10)
        pantry.add_batch("b2", "egg", 3, 20)
        self.assertEqual(pantry.advance_to(25), 5)
        self.assertEqual(pantry.advance_to(30), 0)

    def test_expired_units_cannot_be_used(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 5, 10)
        pantry.advance_to(10)
        self.assertIsNone(pantry.use("milk", 1))

    def test_cook_takes_from_batches_first(self):
        pantry = Pantry()
        pantry.add("egg", 5)
        pantry.add_batch("b1", "egg", 3, 10)
        self.assertIs(pantry.cook("flan", ["egg"], [2]), True)
        self.assertEqual(pantry.batches("egg"), ["b1(1)"])

    def test_waste_is_not_usage(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 5, 10)
        pantry.use("milk", 2)
        self.assertEqual(pantry.advance_to(10), 3)
        self.assertEqual(pantry.most_used(1), ["milk(2)"])
