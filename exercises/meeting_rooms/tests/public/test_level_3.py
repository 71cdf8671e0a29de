import unittest

from solution import MeetingRooms


class Level3PublicTests(unittest.TestCase):
    def test_worked_example(self):
        rooms = MeetingRooms()
        self.assertIs(rooms.add_room("a", 4), True)
        self.assertIs(rooms.book_series("s", "a", 0, 30, 2, 100, 3), True)
        self.assertIs(rooms.book("m1", "a", 110, 120, 2), False)
        self.assertIs(rooms.skip_occurrence("s", 1), True)
        self.assertIs(rooms.book("m1", "a", 110, 120, 2), True)
        self.assertIs(rooms.move_occurrence("s", 2, "a", 100), False)
        self.assertIs(rooms.move_occurrence("s", 2, "a", 210), True)
        self.assertEqual(rooms.booking_at("a", 235), "s")
        self.assertEqual(rooms.busiest_rooms(0, 300, 1), ["a(70)"])

    def test_series_has_count_occurrences(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertEqual(rooms.booking_at("a", 0), "s")
        self.assertEqual(rooms.booking_at("a", 229), "s")
        self.assertIsNone(rooms.booking_at("a", 50))
        self.assertIsNone(rooms.booking_at("a", 300))

    def test_one_conflict_refuses_the_series(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 220, 240, 1)
        self.assertIs(rooms.book_series("s", "a", 0, 30, 2, 100, 3), False)
        self.assertIsNone(rooms.booking_at("a", 0))

    def test_occurrences_may_touch_but_not_overlap(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIs(rooms.book_series("s", "a", 0, 30, 2, 29, 2), False)
        self.assertIs(rooms.book_series("s", "a", 0, 30, 2, 30, 2), True)

    def test_count_limits(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIs(rooms.book_series("s", "a", 0, 5, 2, 10, 0), False)
        self.assertIs(rooms.book_series("s", "a", 0, 5, 2, 10, 1001), False)
        self.assertIs(rooms.book_series("s", "a", 0, 5, 2, 10, 1), True)

    def test_cancel_removes_the_whole_series(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.cancel("s"), True)
        self.assertEqual(rooms.busiest_rooms(0, 999, 1), ["a(0)"])

    def test_skip_needs_a_live_occurrence(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.skip_occurrence("x", 0), False)
        self.assertIs(rooms.skip_occurrence("s", 3), False)
        self.assertIs(rooms.skip_occurrence("s", 0), True)
        self.assertIs(rooms.skip_occurrence("s", 0), False)

    def test_move_to_another_room(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.move_occurrence("s", 1, "b", 50), True)
        self.assertIsNone(rooms.booking_at("a", 100))
        self.assertEqual(rooms.booking_at("b", 79), "s")
        self.assertIsNone(rooms.booking_at("b", 80))

    def test_single_booking_is_occurrence_zero(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 0, 10, 1)
        self.assertIs(rooms.move_occurrence("m1", 1, "a", 50), False)
        self.assertIs(rooms.move_occurrence("m1", 0, "a", 50), True)
        self.assertEqual(rooms.booking_at("a", 50), "m1")

    def test_first_free_sees_every_occurrence(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertEqual(rooms.first_free("a", 0, 70), 30)
        self.assertEqual(rooms.first_free("a", 0, 71), 230)
