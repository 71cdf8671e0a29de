import unittest

from solution import Pantry


class Level4HiddenTests(unittest.TestCase):
    def test_expiries_inside_one_jump(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 1, 30)
        pantry.add_batch("b2", "egg", 2, 20)
        pantry.advance_to(1000000000)
        self.assertEqual(pantry.stock_at("egg", 19), 3)
        self.assertEqual(pantry.stock_at("egg", 20), 1)
        self.assertEqual(pantry.stock_at("egg", 29), 1)
        self.assertEqual(pantry.stock_at("egg", 30), 0)

    def test_empty_batches_can_be_recalled_once(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 1, 10)
        pantry.add_batch("b2", "egg", 2, 20)
        pantry.use("egg", 1)
        pantry.advance_to(20)
        self.assertEqual(pantry.recall("b1"), 0)
        self.assertEqual(pantry.recall("b2"), 0)
        self.assertIsNone(pantry.recall("b1"))
        self.assertIsNone(pantry.recall("b2"))
        self.assertEqual(pantry.stock_at("egg", 20), 0)

    def test_recalled_units_are_neither_waste_nor_usage(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 5, 20)
        pantry.use("egg", 1)
        self.assertEqual(pantry.recall("b1"), 4)
        self.assertIs(pantry.add_batch("b1", "egg", 1, 30), False)
        self.assertEqual(pantry.advance_to(30), 0)
        self.assertEqual(pantry.most_used(1), ["egg(1)"])
        self.assertEqual(pantry.stock_at("egg", 25), 0)

    def test_dish_spanning_two_batches(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 2, 10)
        pantry.add_batch("b2", "egg", 5, 20)
        pantry.add_batch("b3", "egg", 5, 30)
        pantry.cook("flan", ["egg"], [5])
        self.assertEqual(pantry.dishes_using("b1"), ["flan(2)"])
        self.assertEqual(pantry.dishes_using("b2"), ["flan(3)"])
        self.assertEqual(pantry.dishes_using("b3"), [])

    def test_repeated_dishes_add_up_and_tie_by_name(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 9, 10)
        pantry.cook("flan", ["egg"], [3])
        pantry.cook("cake", ["egg"], [1])
        pantry.cook("cake", ["egg", "egg"], [1, 1])
        pantry.recall("b1")
        self.assertEqual(pantry.dishes_using("b1"), ["cake(3)", "flan(3)"])

    def test_refused_cook_leaves_no_history(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 3, 10)
        pantry.advance_to(5)
        self.assertIs(pantry.cook("flan", ["egg", "milk"], [1, 1]), False)
        self.assertEqual(pantry.dishes_using("b1"), [])
        self.assertEqual(pantry.stock_at("egg", 5), 3)
        self.assertIsNone(pantry.stock_at("egg", 6))

    def test_present_answer_follows_new_calls(self):
        pantry = Pantry()
        pantry.advance_to(5)
        pantry.add("rice", 4)
        self.assertEqual(pantry.stock_at("rice", 5), 4)
        pantry.use("rice", 3)
        self.assertEqual(pantry.stock_at("rice", 5), 1)
        self.assertEqual(pantry.stock_at("oil", 5), 0)
        self.assertEqual(pantry.shopping_list(2), ["rice(1)"])

    def test_long_mixed_sequence(self):
        pantry = Pantry()
        pantry.add("egg", 3)
        pantry.add_batch("b1", "egg", 6, 40)
        pantry.advance_to(10)
        pantry.add_batch("b2", "egg", 4, 25)
        self.assertIs(pantry.cook("cake", ["egg"], [2]), True)
        self.assertEqual(pantry.advance_to(30), 2)
        self.assertIs(pantry.cook("flan", ["egg"], [1]), True)
        self.assertEqual(pantry.advance_to(35), 0)
        self.assertEqual(pantry.recall("b1"), 5)
        self.assertIs(pantry.cook("flan", ["egg"], [4]), False)
        self.assertIs(pantry.cook("flan", ["egg"], [2]), True)
        self.assertEqual(pantry.advance_to(60), 0)
        self.assertEqual(pantry.stock_at("egg", 0), 9)
        self.assertEqual(pantry.stock_at("egg", 24), 11)
        self.assertEqual(pantry.stock_at("egg", 25), 9)
        self.assertEqual(pantry.stock_at("egg", 34), 8)
        self.assertEqual(pantry.stock_at("egg", 35), 1)
        self.assertEqual(pantry.stock_at("egg", 40), 1)
        self.assertEqual(pantry.dishes_using("b1"), ["flan(1)"])
        self.assertEqual(pantry.dishes_using("b2"), ["cake(2)"])
        self.assertEqual(pantry.most_used(1), ["egg(5)"])
