import unittest

from solution import Library


class TestLevel1(unittest.TestCase):
    def test_negative_count_changes_nothing(self):
        lib = Library()
        self.assertIsNone(lib.add_copies(0, "maps", -1))
        self.assertIsNone(lib.available(0, "maps"))
        lib.add_copies(0, "atlas", 2)
        self.assertIsNone(lib.add_copies(1, "atlas", -1))
        self.assertEqual(lib.available(1, "atlas"), 2)

    def test_owned_copies_include_loans(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "atlas")
        self.assertEqual(lib.add_copies(1, "atlas", 1), 3)
        self.assertEqual(lib.available(1, "atlas"), 1)

    def test_loan_from_day_zero_has_length_zero(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertIs(lib.borrow(0, "u1", "atlas"), False)
        self.assertEqual(lib.give_back(0, "u1", "atlas"), 0)
        self.assertEqual(lib.available(0, "atlas"), 1)

    def test_copy_comes_back_only_once(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.give_back(3, "u1", "atlas"), 3)
        self.assertIsNone(lib.give_back(4, "u1", "atlas"))
        self.assertEqual(lib.available(4, "atlas"), 1)

    def test_refused_borrow_keeps_the_starting_day(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        lib.borrow(1, "u1", "atlas")
        self.assertIs(lib.borrow(4, "u1", "atlas"), False)
        self.assertEqual(lib.available(4, "atlas"), 1)
        self.assertEqual(lib.give_back(6, "u1", "atlas"), 5)

    def test_borrowing_again_starts_a_new_loan(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.give_back(3, "u1", "atlas")
        self.assertIs(lib.borrow(10, "u1", "atlas"), True)
        self.assertEqual(lib.give_back(12, "u1", "atlas"), 2)

    def test_strings_are_case_sensitive(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        self.assertIsNone(lib.available(0, "Atlas"))
        lib.borrow(1, "u1", "atlas")
        self.assertIsNone(lib.give_back(2, "U1", "atlas"))
        self.assertIs(lib.borrow(2, "U1", "atlas"), True)

    def test_loans_of_different_titles_are_separate(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(1, "u1", "atlas")
        self.assertIsNone(lib.give_back(2, "u1", "maps"))
        lib.borrow(3, "u1", "maps")
        self.assertEqual(lib.give_back(5, "u1", "atlas"), 4)
        self.assertEqual(lib.available(5, "maps"), 0)
        self.assertEqual(lib.give_back(5, "u1", "maps"), 2)

    def test_busy_week(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        self.assertIs(lib.borrow(1, "u1", "atlas"), True)
        self.assertIs(lib.borrow(1, "u2", "atlas"), False)
        self.assertEqual(lib.add_copies(2, "atlas", 1), 2)
        self.assertIs(lib.borrow(2, "u2", "atlas"), True)
        self.assertIs(lib.borrow(2, "u2", "maps"), True)
        self.assertIs(lib.borrow(3, "u3", "atlas"), False)
        self.assertEqual(lib.give_back(4, "u1", "atlas"), 3)
        self.assertEqual(lib.available(4, "atlas"), 1)
        self.assertIs(lib.borrow(4, "u3", "atlas"), True)
        self.assertEqual(lib.give_back(6, "u2", "atlas"), 4)
        self.assertIsNone(lib.give_back(6, "u3", "maps"))
        self.assertEqual(lib.give_back(7, "u3", "atlas"), 3)
        self.assertEqual(lib.available(7, "atlas"), 2)
        self.assertEqual(lib.available(7, "maps"), 0)
