import unittest

from solution import Pantry


class Level1PublicTests(unittest.TestCase):
    def test_worked_example(self):
        pantry = Pantry()
        self.assertEqual(pantry.add("rice", 5), 5)
        self.assertEqual(pantry.add("rice", 3), 8)
        self.assertIsNone(pantry.use("rice", 9))
        self.assertEqual(pantry.stock("rice"), 8)
        self.assertEqual(pantry.use("rice", 8), 0)
        self.assertIsNone(pantry.add("egg", 0))
        self.assertEqual(pantry.stock("egg"), 0)

    def test_unknown_item_has_no_stock(self):
        pantry = Pantry()
        self.assertEqual(pantry.stock("rice"), 0)

    def test_adding_accumulates(self):
        pantry = Pantry()
        self.assertEqual(pantry.add("rice", 2), 2)
        self.assertEqual(pantry.add("rice", 3), 5)
        self.assertEqual(pantry.stock("rice"), 5)

    def test_add_needs_a_positive_amount(self):
        pantry = Pantry()
        self.assertIsNone(pantry.add("rice", 0))
        self.assertIsNone(pantry.add("rice", -2))
        self.assertEqual(pantry.stock("rice"), 0)

    def test_use_returns_what_remains(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        self.assertEqual(pantry.use("rice", 3), 7)
        self.assertEqual(pantry.use("rice", 3), 4)

    def test_use_needs_a_positive_amount(self):
        pantry = Pantry()
        pantry.add("rice", 5)
        self.assertIsNone(pantry.use("rice", 0))
        self.assertEqual(pantry.stock("rice"), 5)

    def test_unknown_item_cannot_be_used(self):
        pantry = Pantry()
        self.assertIsNone(pantry.use("rice", 1))

    def test_shortage_takes_nothing(self):
        pantry = Pantry()
        pantry.add("rice", 2)
        self.assertIsNone(pantry.use("rice", 3))
        self.assertEqual(pantry.stock("rice"), 2)

    def test_items_are_independent(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertEqual(pantry.use("egg", 2), 4)
        self.assertEqual(pantry.stock("rice"), 10)

    def test_item_can_be_restocked(self):
        pantry = Pantry()
        pantry.add("rice", 1)
        self.assertEqual(pantry.use("rice", 1), 0)
        self.assertEqual(pantry.add("rice", 4), 4)
