import unittest

from solution import Library


class TestLevel4(unittest.TestCase):
    def test_worked_example(self):
        lib = Library()
        self.assertEqual(lib.add_copies(0, "atlas", 1), 1)
        self.assertEqual(lib.add_copies(0, "maps", 2), 2)
        self.assertIs(lib.borrow(1, "u1", "atlas"), True)
        self.assertIs(lib.borrow(2, "u1", "maps"), True)
        self.assertEqual(lib.place_hold(3, "u2", "atlas", 2), 1)
        self.assertIs(lib.merge_titles(4, "atlas", "maps"), True)
        self.assertEqual(lib.holds(4, "maps"), ["u2(6)"])
        self.assertEqual(lib.current_name(4, "maps"), "atlas")
        self.assertEqual(lib.give_back(5, "u1", "maps"), 4)
        self.assertEqual(lib.most_borrowed(5, 9), ["atlas(2)"])
        self.assertIs(lib.merge_titles(5, "maps", "atlas"), False)

    def test_current_name_without_a_merge(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        self.assertEqual(lib.current_name(0, "atlas"), "atlas")
        self.assertIsNone(lib.current_name(0, "maps"))

    def test_merge_pools_copies(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        self.assertIs(lib.merge_titles(1, "atlas", "maps"), True)
        self.assertEqual(lib.available(1, "atlas"), 2)

    def test_merge_needs_two_known_titles(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        self.assertIs(lib.merge_titles(1, "atlas", "maps"), False)
        self.assertIs(lib.merge_titles(1, "maps", "atlas"), False)
        self.assertIs(lib.merge_titles(1, "atlas", "atlas"), False)

    def test_old_name_still_works(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        self.assertIs(lib.merge_titles(1, "atlas", "maps"), True)
        self.assertEqual(lib.add_copies(2, "maps", 1), 3)
        self.assertIs(lib.borrow(2, "u1", "maps"), True)
        self.assertEqual(lib.give_back(5, "u1", "atlas"), 3)

    def test_ranking_adds_both_titles(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        self.assertIs(lib.merge_titles(1, "maps", "atlas"), True)
        self.assertEqual(lib.most_borrowed(1, 5), ["maps(2)"])

    def test_aliases_follow_later_merges(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.add_copies(0, "globe", 1)
        self.assertIs(lib.merge_titles(1, "atlas", "maps"), True)
        self.assertIs(lib.merge_titles(2, "globe", "atlas"), True)
        self.assertEqual(lib.current_name(2, "maps"), "globe")

    def test_queues_interleave(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        lib.place_hold(1, "u3", "atlas", 2)
        lib.place_hold(2, "u4", "maps", 2)
        lib.place_hold(3, "u5", "atlas", 2)
        self.assertIs(lib.merge_titles(4, "atlas", "maps"), True)
        self.assertEqual(lib.holds(4, "atlas"), ["u3", "u4", "u5"])

    def test_borrower_loses_the_hold(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        lib.place_hold(1, "u1", "maps", 2)
        self.assertIs(lib.merge_titles(2, "atlas", "maps"), True)
        self.assertEqual(lib.holds(2, "atlas"), [])

    def test_two_waiting_holds_keep_the_first(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        lib.place_hold(1, "u3", "maps", 2)
        lib.place_hold(2, "u4", "atlas", 2)
        lib.place_hold(3, "u3", "atlas", 2)
        self.assertIs(lib.merge_titles(4, "atlas", "maps"), True)
        self.assertEqual(lib.holds(4, "atlas"), ["u3", "u4"])
