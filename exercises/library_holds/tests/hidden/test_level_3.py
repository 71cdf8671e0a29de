import unittest

from solution import Library


class TestLevel3(unittest.TestCase):
    def test_unknown_title_and_bad_window(self):
        lib = Library()
        self.assertIsNone(lib.place_hold(0, "u2", "atlas", 1))
        self.assertIs(lib.cancel_hold(0, "u2", "atlas"), False)
        self.assertEqual(lib.holds(0, "atlas"), [])
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertIsNone(lib.place_hold(1, "u2", "atlas", 0))
        self.assertIsNone(lib.place_hold(1, "u2", "atlas", -1))
        self.assertEqual(lib.holds(1, "atlas"), [])

    def test_several_lapses_between_calls(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 2)
        lib.place_hold(0, "u3", "atlas", 3)
        lib.place_hold(0, "u4", "atlas", 4)
        lib.give_back(1, "u1", "atlas")
        self.assertEqual(lib.holds(8, "atlas"), ["u4(10)"])
        self.assertEqual(lib.available(10, "atlas"), 1)

    def test_whole_queue_lapses_unseen(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 2)
        lib.place_hold(0, "u3", "atlas", 3)
        lib.give_back(1, "u1", "atlas")
        self.assertIs(lib.borrow(6, "u4", "atlas"), True)
        self.assertEqual(lib.holds(6, "atlas"), [])

    def test_lapses_follow_deadline_order(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "atlas")
        lib.place_hold(0, "u3", "atlas", 9)
        lib.place_hold(0, "u4", "atlas", 2)
        lib.place_hold(0, "u5", "atlas", 20)
        lib.place_hold(0, "u6", "atlas", 20)
        lib.give_back(1, "u1", "atlas")
        lib.give_back(1, "u2", "atlas")
        self.assertEqual(lib.holds(12, "atlas"), ["u5(23)", "u6(30)"])

    def test_two_holds_lapse_on_one_day(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 2)
        lib.place_hold(0, "u3", "atlas", 2)
        lib.place_hold(0, "u4", "atlas", 5)
        self.assertEqual(lib.add_copies(1, "atlas", 2), 3)
        self.assertEqual(lib.holds(3, "atlas"), ["u4(8)"])
        self.assertEqual(lib.available(3, "atlas"), 1)

    def test_too_late_on_the_deadline_day(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 2)
        lib.place_hold(0, "u3", "atlas", 2)
        lib.give_back(1, "u1", "atlas")
        self.assertIs(lib.borrow(2, "u3", "atlas"), False)
        self.assertIs(lib.borrow(3, "u2", "atlas"), False)
        self.assertIs(lib.borrow(3, "u3", "atlas"), True)

    def test_pick_up_leaves_the_shelf_alone(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 5)
        lib.add_copies(1, "atlas", 2)
        self.assertIs(lib.borrow(2, "u2", "atlas"), True)
        self.assertEqual(lib.available(2, "atlas"), 1)
        self.assertEqual(lib.holds(2, "atlas"), [])
        self.assertEqual(lib.available(9, "atlas"), 1)

    def test_lapsed_member_rejoins_at_the_end(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 1)
        lib.place_hold(0, "u3", "atlas", 9)
        lib.give_back(1, "u1", "atlas")
        self.assertEqual(lib.place_hold(2, "u2", "atlas", 4), 2)
        self.assertEqual(lib.holds(2, "atlas"), ["u3(11)", "u2"])

    def test_lapse_comes_before_new_copies(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 1)
        lib.place_hold(0, "u3", "atlas", 9)
        lib.give_back(1, "u1", "atlas")
        self.assertEqual(lib.add_copies(5, "atlas", 1), 2)
        self.assertEqual(lib.holds(5, "atlas"), ["u3(11)"])
        self.assertEqual(lib.available(5, "atlas"), 1)

    def test_lapse_comes_before_a_return(self):
        lib = Library()
        lib.add_copies(0, "atlas", 2)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "atlas")
        lib.place_hold(0, "u3", "atlas", 1)
        lib.place_hold(0, "u4", "atlas", 9)
        lib.give_back(1, "u1", "atlas")
        self.assertEqual(lib.give_back(5, "u2", "atlas"), 5)
        self.assertEqual(lib.holds(5, "atlas"), ["u4(11)"])

    def test_lapsed_hold_cannot_be_cancelled(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 2)
        lib.give_back(1, "u1", "atlas")
        self.assertIs(lib.cancel_hold(3, "u2", "atlas"), False)
        self.assertEqual(lib.available(3, "atlas"), 1)

    def test_only_the_pick_up_counts_in_figures(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        lib.place_hold(0, "u2", "atlas", 5)
        lib.give_back(1, "u1", "atlas")
        self.assertEqual(lib.most_borrowed(2, 1), ["atlas(1)"])
        self.assertIs(lib.borrow(4, "u2", "atlas"), True)
        self.assertEqual(lib.most_borrowed(4, 1), ["atlas(2)"])
        self.assertEqual(lib.reading_days(6, "u2"), 2)

    def test_queues_through_a_busy_month(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.add_copies(0, "maps", 1)
        lib.borrow(0, "u1", "atlas")
        lib.borrow(0, "u2", "maps")
        self.assertEqual(lib.place_hold(1, "u3", "atlas", 2), 1)
        self.assertEqual(lib.place_hold(1, "u3", "maps", 4), 1)
        self.assertEqual(lib.place_hold(2, "u2", "atlas", 3), 2)
        self.assertEqual(lib.place_hold(2, "u4", "atlas", 6), 3)
        self.assertEqual(lib.give_back(3, "u1", "atlas"), 3)
        self.assertEqual(lib.place_hold(3, "u1", "atlas", 2), 4)
        self.assertIs(lib.cancel_hold(4, "u2", "atlas"), True)
        self.assertEqual(lib.holds(4, "atlas"), ["u3(5)", "u4", "u1"])
        self.assertEqual(lib.give_back(6, "u2", "maps"), 6)
        self.assertEqual(lib.holds(7, "atlas"), ["u4(11)", "u1"])
        self.assertIs(lib.cancel_hold(8, "u3", "maps"), True)
        self.assertEqual(lib.available(8, "maps"), 1)
        self.assertIs(lib.borrow(12, "u4", "atlas"), False)
        self.assertIs(lib.borrow(12, "u1", "atlas"), True)
        self.assertEqual(lib.reading_days(15, "u1"), 6)
        self.assertEqual(lib.most_borrowed(15, 2), ["atlas(2)", "maps(1)"])
