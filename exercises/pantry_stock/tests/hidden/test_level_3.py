import unittest

from solution import Pantry


class Level3HiddenTests(unittest.TestCase):
    def test_equal_expiry_goes_by_arrival(self):
        pantry = Pantry()
        pantry.add_batch("b2", "milk", 3, 10)
        pantry.add_batch("b1", "milk", 2, 10)
        pantry.use("milk", 1)
        self.assertEqual(pantry.batches("milk"), ["b2(2)", "b1(2)"])

    def test_batch_expires_exactly_on_time(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 5, 10)
        self.assertEqual(pantry.advance_to(9), 0)
        self.assertEqual(pantry.use("milk", 1), 4)
        self.assertEqual(pantry.advance_to(10), 4)
        self.assertEqual(pantry.batches("milk"), [])

    def test_ids_stay_taken(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 1, 10)
        pantry.add_batch("b2", "milk", 1, 20)
        pantry.use("milk", 1)
        pantry.advance_to(20)
        self.assertIs(pantry.add_batch("b1", "milk", 1, 30), False)
        self.assertIs(pantry.add_batch("b2", "milk", 1, 30), False)

    def test_refused_advance_leaves_the_clock(self):
        pantry = Pantry()
        pantry.advance_to(10)
        self.assertIsNone(pantry.advance_to(5))
        self.assertIs(pantry.add_batch("b1", "milk", 1, 10), False)
        self.assertEqual(pantry.shopping_list(1), [])
        self.assertIs(pantry.add_batch("b1", "milk", 1, 11), True)

    def test_use_spills_into_loose_units(self):
        pantry = Pantry()
        pantry.add("milk", 4)
        pantry.add_batch("b1", "milk", 2, 10)
        pantry.add_batch("b2", "milk", 2, 20)
        self.assertEqual(pantry.use("milk", 5), 3)
        self.assertEqual(pantry.advance_to(1000000000), 0)
        self.assertEqual(pantry.stock("milk"), 3)

    def test_refused_cook_leaves_batches_alone(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 3, 10)
        pantry.add("egg", 1)
        self.assertIs(pantry.cook("flan", ["milk", "egg"], [2, 2]), False)
        self.assertEqual(pantry.batches("milk"), ["b1(3)"])

    def test_expired_item_is_on_the_shopping_list(self):
        pantry = Pantry()
        pantry.add_batch("b1", "milk", 9, 10)
        self.assertEqual(pantry.shopping_list(4), [])
        pantry.advance_to(10)
        self.assertEqual(pantry.shopping_list(4), ["milk(4)"])
        self.assertEqual(pantry.most_used(1), [])

    def test_long_mixed_sequence(self):
        pantry = Pantry()
        pantry.add("egg", 2)
        pantry.add_batch("b1", "egg", 6, 30)
        pantry.add_batch("b2", "milk", 4, 15)
        self.assertIs(pantry.cook("flan", ["egg", "milk"], [2, 1]), True)
        self.assertEqual(pantry.advance_to(10), 0)
        self.assertIs(pantry.add_batch("b3", "egg", 3, 20), True)
        self.assertEqual(pantry.use("egg", 1), 8)
        self.assertEqual(pantry.batches("egg"), ["b3(2)", "b1(4)"])
        self.assertEqual(pantry.advance_to(20), 5)
        self.assertIs(pantry.cook("flan", ["egg", "milk"], [2, 1]), False)
        self.assertEqual(pantry.add("milk", 1), 1)
        self.assertIs(pantry.cook("flan", ["egg", "milk"], [5, 1]), True)
        self.assertEqual(pantry.advance_to(40), 0)
        self.assertEqual(pantry.most_used(2), ["egg(8)", "milk(2)"])
        self.assertEqual(pantry.shopping_list(2), ["milk(2)", "egg(1)"])
