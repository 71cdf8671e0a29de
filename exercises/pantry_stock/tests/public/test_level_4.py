import unittest

from solution import Pantry


class Level4PublicTests(unittest.TestCase):
    def test_worked_example(self):
        pantry = Pantry()
        self.assertIs(pantry.add_batch("b1", "egg", 4, 20), True)
        self.assertIs(pantry.add_batch("b2", "egg", 6, 90), True)
        self.assertEqual(pantry.advance_to(10), 0)
        self.assertIs(pantry.cook("flan", ["egg"], [3]), True)
        self.assertEqual(pantry.advance_to(50), 1)
        self.assertEqual(pantry.recall("b2"), 6)
        self.assertEqual(pantry.stock_at("egg", 9), 10)
        self.assertEqual(pantry.stock_at("egg", 20), 6)
        self.assertEqual(pantry.stock_at("egg", 50), 0)
        self.assertEqual(pantry.dishes_using("b1"), ["flan(3)"])

    def test_history_of_loose_units(self):
        pantry = Pantry()
        pantry.add("rice", 5)
        pantry.advance_to(10)
        pantry.use("rice", 2)
        self.assertEqual(pantry.stock_at("rice", 9), 5)
        self.assertEqual(pantry.stock_at("rice", 10), 3)

    def test_time_must_have_been_reached(self):
        pantry = Pantry()
        pantry.advance_to(10)
        self.assertIsNone(pantry.stock_at("rice", -1))
        self.assertIsNone(pantry.stock_at("rice", 11))
        self.assertEqual(pantry.stock_at("rice", 10), 0)

    def test_nothing_before_the_first_delivery(self):
        pantry = Pantry()
        pantry.advance_to(5)
        pantry.add_batch("b1", "egg", 4, 20)
        self.assertEqual(pantry.stock_at("egg", 4), 0)
        self.assertEqual(pantry.stock_at("egg", 5), 4)

    def test_last_call_at_a_time_wins(self):
        pantry = Pantry()
        pantry.add("rice", 5)
        pantry.use("rice", 1)
        pantry.add("rice", 3)
        pantry.advance_to(5)
        self.assertEqual(pantry.stock_at("rice", 0), 7)

    def test_recall_removes_what_is_left(self):
        pantry = Pantry()
        pantry.add("egg", 1)
        pantry.add_batch("b1", "egg", 5, 20)
        pantry.use("egg", 2)
        self.assertEqual(pantry.recall("b1"), 3)
        self.assertEqual(pantry.stock("egg"), 1)
        self.assertEqual(pantry.batches("egg"), [])

    def test_recall_works_once(self):
        pantry = Pantry()
        self.assertIsNone(pantry.recall("b1"))
        pantry.add_batch("b1", "egg", 5, 20)
        self.assertEqual(pantry.recall("b1"), 5)
        self.assertIsNone(pantry.recall("b1"))

    def test_recall_keeps_the_past(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 5, 20)
        pantry.advance_to(10)
        pantry.recall("b1")
        self.assertEqual(pantry.stock_at("egg", 9), 5)

    def test_dishes_are_ranked_by_units(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 9, 20)
        pantry.cook("cake", ["egg"], [1])
        pantry.cook("flan", ["egg"], [3])
        self.assertEqual(pantry.dishes_using("b1"), ["flan(3)", "cake(1)"])

    def test_plain_use_is_not_a_dish(self):
        pantry = Pantry()
        pantry.add_batch("b1", "egg", 9, 20)
        pantry.use("egg", 2)
        self.assertEqual(pantry.dishes_using("b1"), [])
        self.assertEqual(pantry.dishes_using("b2"), [])
