import unittest

from solution import Library


class TestLevel1(unittest.TestCase):
    def test_worked_example(self):
        lib = Library()
        self.assertEqual(lib.add_copies(0, "atlas", 2), 2)
        self.assertIs(lib.borrow(1, "u1", "atlas"), True)
        self.assertIs(lib.borrow(1, "u1", "atlas"), False)
        self.assertIs(lib.borrow(2, "u2", "atlas"), True)
        self.assertIs(lib.borrow(2, "u3", "atlas"), False)
        self.assertEqual(lib.add_copies(3, "atlas", 1), 3)
        self.assertEqual(lib.give_back(5, "u1", "atlas"), 4)
        self.assertEqual(lib.available(5, "atlas"), 2)

    def test_copies_add_up(self):
        lib = Library()
        self.assertEqual(lib.add_copies(0, "atlas", 2), 2)
        self.assertEqual(lib.add_copies(1, "atlas", 3), 5)
        self.assertEqual(lib.available(1, "atlas"), 5)

    def test_count_must_be_positive(self):
        lib = Library()
        self.assertIsNone(lib.add_copies(0, "atlas", 0))
        self.assertIsNone(lib.available(0, "atlas"))

    def test_borrow_takes_a_copy(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        self.assertIs(lib.borrow(1, "u1", "atlas"), True)
        self.assertEqual(lib.available(1, "atlas"), 1)

    def test_empty_shelf_refuses_a_loan(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertIs(lib.borrow(1, "u2", "atlas"), False)
        self.assertEqual(lib.available(1, "atlas"), 0)

    def test_one_copy_of_a_title_per_member(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        self.assertIs(lib.borrow(1, "u1", "atlas"), True)
        self.assertIs(lib.borrow(2, "u1", "atlas"), False)

    def test_member_borrows_several_titles(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        self.assertIs(lib.borrow(1, "u1", "atlas"), True)
        self.assertIs(lib.borrow(1, "u1", "maps"), True)

    def test_give_back_returns_the_length(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(2, "u1", "atlas")
        self.assertEqual(lib.give_back(9, "u1", "atlas"), 7)
        self.assertEqual(lib.available(9, "atlas"), 1)

    def test_give_back_needs_a_loan(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertIsNone(lib.give_back(1, "u2", "atlas"))

    def test_unknown_title(self):
        lib = Library()
        self.assertIsNone(lib.available(0, "atlas"))
        self.assertIs(lib.borrow(0, "u1", "atlas"), False)
        self.assertIsNone(lib.give_back(0, "u1", "atlas"))
