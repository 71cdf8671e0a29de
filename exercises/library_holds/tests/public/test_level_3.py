import unittest

from solution import Library


class TestLevel3(unittest.TestCase):
    def test_worked_example(self):
        lib = Library()
        self.assertEqual(lib.add_copies(0, "atlas", 1), 1)
        self.assertIs(lib.borrow(0, "u1", "atlas"), True)
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 3), 1)
        self.assertEqual(lib.place_hold(1, "u3", "atlas", 4), 2)
        self.assertEqual(lib.give_back(5, "u1", "atlas"), 5)
        self.assertEqual(lib.holds(5, "atlas"), ["u2(8)", "u3"])
        self.assertEqual(lib.available(6, "atlas"), 0)
        self.assertEqual(lib.holds(10, "atlas"), ["u3(12)"])
        self.assertIs(lib.borrow(11, "u3", "atlas"), True)
        self.assertIs(lib.cancel_hold(11, "u2", "atlas"), False)

    def test_holds_queue_in_order(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.place_hold(1, "u3", "atlas", 2), 1)
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 2), 2)
        self.assertEqual(lib.holds(50, "atlas"), ["u3", "u2"])

    def test_no_hold_while_a_copy_is_on_the_shelf(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        self.assertIsNone(lib.place_hold(1, "u1", "atlas", 2))

    def test_no_second_hold_or_hold_on_own_loan(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertIsNone(lib.place_hold(1, "u1", "atlas", 2))
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 2), 1)
        self.assertIsNone(lib.place_hold(1, "u2", "atlas", 5))

    def test_returned_copy_is_set_aside(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 3), 1)
        lib.give_back(4, "u1", "atlas")
        self.assertEqual(lib.available(4, "atlas"), 0)
        self.assertIs(lib.borrow(4, "u3", "atlas"), False)
        self.assertEqual(lib.holds(4, "atlas"), ["u2(7)"])

    def test_ready_hold_is_picked_up(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 3), 1)
        lib.give_back(4, "u1", "atlas")
        self.assertIs(lib.borrow(6, "u2", "atlas"), True)
        self.assertEqual(lib.holds(6, "atlas"), [])

    def test_hold_lapses_on_its_deadline(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 3), 1)
        lib.give_back(4, "u1", "atlas")
        self.assertEqual(lib.available(6, "atlas"), 0)
        self.assertEqual(lib.available(7, "atlas"), 1)

    def test_new_copies_serve_the_queue(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 3), 1)
        self.assertEqual(lib.add_copies(2, "atlas", 2), 3)
        self.assertEqual(lib.holds(2, "atlas"), ["u2(5)"])
        self.assertEqual(lib.available(2, "atlas"), 1)

    def test_cancel_a_waiting_hold(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 3), 1)
        self.assertIs(lib.cancel_hold(2, "u2", "atlas"), True)
        self.assertIs(lib.cancel_hold(2, "u2", "atlas"), False)
        self.assertEqual(lib.holds(2, "atlas"), [])

    def test_cancelled_copy_passes_on(self):
        lib = Library()
        lib.add_copies(0, "atlas", 1)
        lib.borrow(0, "u1", "atlas")
        self.assertEqual(lib.place_hold(1, "u2", "atlas", 5), 1)
        self.assertEqual(lib.place_hold(1, "u3", "atlas", 2), 2)
        lib.give_back(2, "u1", "atlas")
        self.assertIs(lib.cancel_hold(4, "u2", "atlas"), True)
        self.assertEqual(lib.holds(4, "atlas"), ["u3(6)"])
