import unittest

from solution import Pantry


class Level2PublicTests(unittest.TestCase):
    def test_worked_example(self):
        pantry = Pantry()
        self.assertEqual(pantry.add("rice", 9), 9)
        self.assertEqual(pantry.add("egg", 4), 4)
        self.assertIs(pantry.cook("pilaf", ["rice", "egg"], [3, 5]), False)
        self.assertIs(pantry.cook("pilaf", ["rice", "egg"], [3, 4]), True)
        self.assertEqual(pantry.most_used(5), ["egg(4)", "rice(3)"])
        self.assertEqual(pantry.use("rice", 1), 5)
        self.assertEqual(pantry.most_used(1), ["egg(4)"])
        self.assertEqual(pantry.shopping_list(6), ["egg(6)", "rice(1)"])

    def test_cook_takes_every_item(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertIs(pantry.cook("pilaf", ["rice", "egg"], [4, 1]), True)
        self.assertEqual(pantry.stock("rice"), 6)
        self.assertEqual(pantry.stock("egg"), 5)

    def test_cook_is_all_or_nothing(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertIs(pantry.cook("pilaf", ["rice", "oil"], [4, 1]), False)
        self.assertEqual(pantry.stock("rice"), 10)

    def test_cook_needs_matching_lists(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertIs(pantry.cook("pilaf", [], []), False)
        self.assertIs(pantry.cook("pilaf", ["rice", "egg"], [1]), False)

    def test_repeated_item_adds_up(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertIs(pantry.cook("flan", ["egg", "egg"], [2, 3]), True)
        self.assertEqual(pantry.stock("egg"), 1)

    def test_empty_pantry_has_empty_reports(self):
        pantry = Pantry()
        self.assertEqual(pantry.most_used(3), [])
        self.assertEqual(pantry.shopping_list(3), [])

    def test_unused_items_are_not_ranked(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        pantry.use("egg", 2)
        self.assertEqual(pantry.most_used(5), ["egg(2)"])

    def test_usage_counts_use_and_cook(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        pantry.use("rice", 2)
        pantry.cook("pilaf", ["rice"], [3])
        self.assertEqual(pantry.most_used(1), ["rice(5)"])
        self.assertEqual(pantry.most_used(0), [])

    def test_item_at_the_target_is_not_listed(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertEqual(pantry.shopping_list(6), [])
        self.assertEqual(pantry.shopping_list(7), ["egg(1)"])

    def test_shopping_ties_are_in_name_order(self):
        pantry = Pantry()
        pantry.add("rice", 2)
        pantry.add("egg", 2)
        self.assertEqual(pantry.shopping_list(5), ["egg(3)", "rice(3)"])
