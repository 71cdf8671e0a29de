import unittest

from solution import Library


class TestLevel2(unittest.TestCase):
    def test_negative_n_gives_nothing(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        self.assertEqual(lib.most_borrowed(1, -1), [])

    def test_refused_loans_do_not_count(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertIs(lib.borrow(1, "u1", "atlas"), False)
        self.assertIs(lib.borrow(1, "u2", "atlas"), False)
        self.assertEqual(lib.most_borrowed(5, 3), ["atlas(1)"])
        self.assertEqual(lib.reading_days(5, "u2"), 0)

    def test_past_readers_break_ties(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.give_back(1, "u1", "atlas")
        lib.borrow(1, "u1", "atlas")
        lib.borrow(1, "u1", "maps")
        lib.give_back(2, "u1", "maps")
        lib.borrow(2, "u2", "maps")
        lib.give_back(3, "u2", "maps")
        self.assertEqual(lib.most_borrowed(3, 2), ["maps(2)", "atlas(2)"])

    def test_loans_outrank_readers(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "atlas")
        lib.borrow(0, "u1", "maps")
        lib.give_back(1, "u1", "maps")
        lib.borrow(1, "u1", "maps")
        lib.give_back(2, "u1", "maps")
        lib.borrow(2, "u1", "maps")
        self.assertEqual(lib.most_borrowed(2, 2), ["maps(3)", "atlas(2)"])

    def test_titles_use_plain_string_order(self):
        lib = Library()
        lib.add_copies(0, "v2", 1)
        lib.add_copies(0, "v10", 1)
        lib.add_copies(0, "Z", 1)
        lib.borrow(0, "u1", "v2")
        lib.borrow(0, "u1", "v10")
        lib.borrow(0, "u1", "Z")
        self.assertEqual(lib.most_borrowed(0, 3), ["Z(1)", "v10(1)", "v2(1)"])

    def test_gaps_between_loans_do_not_count(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.give_back(2, "u1", "atlas")
        lib.borrow(10, "u1", "atlas")
        lib.give_back(13, "u1", "atlas")
        lib.borrow(20, "u1", "atlas")
        self.assertEqual(lib.reading_days(21, "u1"), 6)

    def test_asking_twice_does_not_count_twice(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.reading_days(3, "u1"), 3)
        self.assertEqual(lib.reading_days(3, "u1"), 3)
        self.assertEqual(lib.give_back(5, "u1", "atlas"), 5)
        self.assertEqual(lib.reading_days(6, "u1"), 5)

    def test_members_have_separate_totals(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "atlas")
        lib.give_back(2, "u1", "atlas")
        self.assertEqual(lib.reading_days(7, "u1"), 2)
        self.assertEqual(lib.reading_days(7, "u2"), 7)
        self.assertEqual(lib.reading_days(7, "u3"), 0)

    def test_figures_through_a_busy_week(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        lib.add_copies(1, "poems", 3)
        self.assertEqual(lib.most_borrowed(1, 3), ["atlas(1)", "maps(1)"])
        self.assertIs(lib.borrow(1, "u1", "poems"), True)
        self.assertEqual(lib.give_back(2, "u2", "maps"), 2)
        self.assertIs(lib.borrow(3, "u2", "maps"), True)
        self.assertEqual(lib.most_borrowed(3, 2), ["maps(2)", "atlas(1)"])
        self.assertIs(lib.borrow(4, "u2", "poems"), True)
        self.assertEqual(lib.add_copies(4, "atlas", 5), 6)
        self.assertEqual(lib.most_borrowed(4, 9), ["poems(2)", "maps(2)", "atlas(1)"])
        self.assertEqual(lib.give_back(5, "u1", "poems"), 4)
        self.assertEqual(lib.reading_days(7, "u1"), 11)
        self.assertEqual(lib.reading_days(7, "u2"), 9)
