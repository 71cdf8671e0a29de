import unittest

from solution import Pantry


class Level1HiddenTests(unittest.TestCase):
    def test_negative_use_adds_nothing(self):
        pantry = Pantry()
        pantry.add("rice", 5)
        self.assertIsNone(pantry.use("rice", -3))
        self.assertEqual(pantry.stock("rice"), 5)

    def test_negative_add_takes_nothing(self):
        pantry = Pantry()
        pantry.add("rice", 5)
        self.assertIsNone(pantry.add("rice", -3))
        self.assertIsNone(pantry.add("rice", 0))
        self.assertEqual(pantry.stock("rice"), 5)

    def test_last_unit_can_be_used(self):
        pantry = Pantry()
        pantry.add("rice", 2)
        self.assertEqual(pantry.use("rice", 1), 1)
        self.assertEqual(pantry.use("rice", 1), 0)
        self.assertIsNone(pantry.use("rice", 1))

    def test_names_are_case_sensitive(self):
        pantry = Pantry()
        pantry.add("rice", 2)
        self.assertEqual(pantry.add("Rice", 3), 3)
        self.assertIsNone(pantry.use("RICE", 1))
        self.assertEqual(pantry.stock("rice"), 2)

    def test_one_use_spans_several_additions(self):
        pantry = Pantry()
        pantry.add("rice", 2)
        pantry.add("rice", 2)
        pantry.add("rice", 2)
        self.assertEqual(pantry.use("rice", 5), 1)

    def test_large_amounts(self):
        pantry = Pantry()
        self.assertEqual(pantry.add("rice", 1000000000), 1000000000)
        self.assertEqual(pantry.use("rice", 999999999), 1)

    def test_zero_of_an_unknown_item_is_refused(self):
        pantry = Pantry()
        self.assertIsNone(pantry.use("rice", 0))
        self.assertEqual(pantry.stock("rice"), 0)
        self.assertEqual(pantry.add("rice", 1), 1)

    def test_long_mixed_sequence(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertEqual(pantry.use("rice", 4), 6)
        self.assertIsNone(pantry.use("egg", 7))
        self.assertEqual(pantry.add("egg", 1), 7)
        self.assertEqual(pantry.use("egg", 7), 0)
        self.assertIsNone(pantry.add("oil", -1))
        self.assertIsNone(pantry.use("oil", 1))
        self.assertEqual(pantry.add("oil", 3), 3)
        self.assertEqual(pantry.add("rice", 5), 11)
        self.assertIsNone(pantry.use("rice", 12))
        self.assertEqual(pantry.use("rice", 10), 1)
        self.assertEqual(pantry.stock("egg"), 0)
        self.assertEqual(pantry.stock("oil"), 3)
