import unittest

from solution import Library


class TestLevel2(unittest.TestCase):
    def test_worked_example(self):
        lib = Library()
        self.assertEqual(lib.add_copies(0, "atlas", 1), 1)
        self.assertEqual(lib.add_copies(0, "poems", 2), 2)
        self.assertIs(lib.borrow(1, "u1", "atlas"), True)
        self.assertIs(lib.borrow(2, "u1", "poems"), True)
        self.assertEqual(lib.give_back(4, "u1", "atlas"), 3)
        self.assertIs(lib.borrow(5, "u1", "atlas"), True)
        self.assertIs(lib.borrow(5, "u2", "poems"), True)
        self.assertEqual(lib.most_borrowed(6, 5), ["poems(2)", "atlas(2)"])
        self.assertEqual(lib.reading_days(6, "u1"), 8)

    def test_empty_library(self):
        lib = Library()
        self.assertEqual(lib.most_borrowed(0, 3), [])
        self.assertEqual(lib.reading_days(0, "u1"), 0)

    def test_most_loans_come_first(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(1, "u1", "atlas")
        lib.borrow(1, "u1", "maps")
        lib.give_back(2, "u1", "maps")
        lib.borrow(2, "u1", "maps")
        self.assertEqual(lib.most_borrowed(3, 5), ["maps(2)", "atlas(1)"])

    def test_unborrowed_titles_are_left_out(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(1, "u1", "maps")
        self.assertEqual(lib.most_borrowed(1, 5), ["maps(1)"])

    def test_full_ties_go_by_title(self):
        lib = Library()
        lib.add_copies(0, "maps", 1)
        lib.add_copies(0, "atlas", 1)
        lib.borrow(1, "u1", "maps")
        lib.borrow(1, "u1", "atlas")
        self.assertEqual(lib.most_borrowed(1, 2), ["atlas(1)", "maps(1)"])

    def test_ranking_stops_at_n(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        self.assertEqual(lib.most_borrowed(1, 1), ["atlas(1)"])
        self.assertEqual(lib.most_borrowed(1, 0), [])

    def test_returned_loans_still_count(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.give_back(1, "u1", "atlas")
        self.assertEqual(lib.most_borrowed(2, 1), ["atlas(1)"])

    def test_finished_loan_stops_growing(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.give_back(4, "u1", "atlas")
        self.assertEqual(lib.reading_days(9, "u1"), 4)

    def test_open_loan_counts_up_to_today(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(2, "u1", "atlas")
        self.assertEqual(lib.reading_days(2, "u1"), 0)
        self.assertEqual(lib.reading_days(7, "u1"), 5)

    def test_overlapping_loans_count_in_full(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(1, "u1", "atlas")
        lib.borrow(2, "u1", "maps")
        self.assertEqual(lib.reading_days(5, "u1"), 7)
