import unittest

from solution import MeetingRooms


class Level4PublicTests(unittest.TestCase):
    def test_worked_example(self):
        rooms = MeetingRooms()
        self.assertIs(rooms.add_room("a", 4), True)
        self.assertIs(rooms.add_room("b", 8), True)
        self.assertIs(rooms.book_series("s", "a", 0, 30, 2, 100, 3), True)
        self.assertIs(rooms.book("m1", "b", 200, 210, 6), True)
        self.assertIsNone(rooms.close_room("a", 20, 210))
        self.assertEqual(rooms.close_room("a", 20, 200), ["s:b"])
        self.assertEqual(rooms.first_free("a", 10, 20), 230)
        self.assertIs(rooms.book("m2", "a", 0, 20, 1), True)
        self.assertEqual(rooms.reopen_room("a", 20), 1)
        self.assertEqual(rooms.booking_at("b", 0), "s")

    def test_closing_an_idle_room(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertEqual(rooms.close_room("a", 10, 20), [])
        self.assertIs(rooms.book("m1", "a", 15, 25, 1), False)
        self.assertIs(rooms.book("m1", "a", 20, 25, 1), True)

    def test_invalid_closures(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIsNone(rooms.close_room("x", 0, 10))
        self.assertIsNone(rooms.close_room("a", 10, 10))
        self.assertIsNone(rooms.close_room("a", -1, 10))

    def test_closures_may_touch_but_not_overlap(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertEqual(rooms.close_room("a", 10, 20), [])
        self.assertIsNone(rooms.close_room("a", 19, 30))
        self.assertEqual(rooms.close_room("a", 20, 30), [])

    def test_meeting_moves_whole_to_the_best_room(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.add_room("c", 8)
        rooms.book("m1", "a", 0, 60, 2)
        self.assertEqual(rooms.close_room("a", 50, 70), ["m1:b"])
        self.assertEqual(rooms.booking_at("b", 0), "m1")
        self.assertIsNone(rooms.booking_at("a", 0))

    def test_one_stuck_booking_refuses_the_closure(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 2)
        rooms.book("m1", "a", 0, 10, 2)
        rooms.book("m2", "a", 10, 20, 4)
        self.assertIsNone(rooms.close_room("a", 0, 30))
        self.assertEqual(rooms.booking_at("a", 0), "m1")
        self.assertIsNone(rooms.booking_at("b", 0))

    def test_closure_is_not_a_booking(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.close_room("a", 0, 50)
        self.assertIsNone(rooms.booking_at("a", 0))
        self.assertEqual(rooms.busiest_rooms(0, 50, 1), ["a(0)"])
        self.assertEqual(rooms.best_fit(0, 10, 1), "b")

    def test_moves_are_listed_by_start(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "a", 20, 30, 1)
        rooms.book("m2", "a", 0, 10, 1)
        self.assertEqual(rooms.close_room("a", 0, 30), ["m2:b", "m1:b"])

    def test_reopen_needs_the_exact_start(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.close_room("a", 10, 20)
        self.assertIsNone(rooms.reopen_room("a", 15))
        self.assertIsNone(rooms.reopen_room("x", 10))
        self.assertEqual(rooms.reopen_room("a", 10), 0)
        self.assertIsNone(rooms.reopen_room("a", 10))

    def test_reopen_counts_occurrences(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertEqual(rooms.close_room("a", 0, 300), ["s:b"])
        self.assertEqual(rooms.reopen_room("a", 0), 3)
        self.assertEqual(rooms.booking_at("a", 200), "s")
        self.assertIsNone(rooms.booking_at("b", 200))
