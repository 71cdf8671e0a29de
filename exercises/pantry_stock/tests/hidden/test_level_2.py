import unittest

from solution import Pantry


class Level2HiddenTests(unittest.TestCase):
    def test_repeated_item_cannot_overdraw(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertIs(pantry.cook("flan", ["egg", "rice", "egg"], [4, 1, 3]), False)
        self.assertEqual(pantry.stock("egg"), 6)
        self.assertEqual(pantry.stock("rice"), 10)

    def test_every_amount_must_be_positive(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        self.assertIs(pantry.cook("flan", ["egg", "rice"], [1, 0]), False)
        self.assertIs(pantry.cook("flan", ["egg", "egg"], [3, -1]), False)
        self.assertIs(pantry.cook("flan", ["egg"], [1, 1]), False)
        self.assertEqual(pantry.stock("egg"), 6)

    def test_refused_calls_are_not_usage(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        pantry.use("egg", 7)
        pantry.cook("pilaf", ["rice", "egg"], [1, 7])
        self.assertEqual(pantry.most_used(5), [])

    def test_usage_ranks_as_a_number(self):
        pantry = Pantry()
        pantry.add("egg", 9)
        pantry.add("rice", 10)
        pantry.use("egg", 9)
        pantry.use("rice", 10)
        self.assertEqual(pantry.most_used(2), ["rice(10)", "egg(9)"])
        self.assertEqual(pantry.most_used(-1), [])

    def test_ties_use_string_order(self):
        pantry = Pantry()
        pantry.add("tea2", 2)
        pantry.add("tea10", 2)
        pantry.add("Yam", 2)
        pantry.cook("mix", ["tea2", "tea10", "Yam"], [1, 1, 1])
        self.assertEqual(pantry.most_used(3), ["Yam(1)", "tea10(1)", "tea2(1)"])

    def test_only_adding_makes_an_item_known(self):
        pantry = Pantry()
        pantry.stock("rice")
        pantry.use("egg", 1)
        pantry.add("oil", 0)
        pantry.cook("soup", ["leek"], [1])
        self.assertEqual(pantry.shopping_list(5), [])

    def test_item_that_ran_out_stays_known(self):
        pantry = Pantry()
        pantry.add("egg", 2)
        pantry.use("egg", 2)
        self.assertEqual(pantry.shopping_list(1), ["egg(1)"])
        self.assertEqual(pantry.shopping_list(0), [])
        self.assertEqual(pantry.shopping_list(-4), [])

    def test_long_mixed_sequence(self):
        pantry = Pantry()
        pantry.add("rice", 10)
        pantry.add("egg", 6)
        pantry.add("oil", 3)
        self.assertIs(pantry.cook("pilaf", ["rice", "oil"], [4, 2]), True)
        self.assertIs(pantry.cook("pilaf", ["rice", "oil"], [4, 2]), False)
        self.assertEqual(pantry.add("oil", 5), 6)
        self.assertIs(pantry.cook("pilaf", ["rice", "oil", "egg"], [4, 2, 1]), True)
        self.assertEqual(pantry.use("egg", 3), 2)
        self.assertEqual(pantry.most_used(2), ["rice(8)", "egg(4)"])
        self.assertEqual(pantry.shopping_list(5), ["egg(3)", "rice(3)", "oil(1)"])
        self.assertEqual(pantry.add("rice", 20), 22)
        self.assertEqual(pantry.use("oil", 4), 0)
        self.assertEqual(pantry.most_used(9), ["oil(8)", "rice(8)", "egg(4)"])
        self.assertEqual(pantry.shopping_list(3), ["oil(3)", "egg(1)"])
