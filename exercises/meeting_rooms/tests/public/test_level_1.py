import unittest

from solution import MeetingRooms


class Level1PublicTests(unittest.TestCase):
    def test_worked_example(self):
        rooms = MeetingRooms()
        self.assertIs(rooms.add_room("a", 4), True)
        self.assertIs(rooms.book("m1", "a", 0, 60, 3), True)
        self.assertIs(rooms.book("m2", "a", 30, 90, 2), False)
        self.assertIs(rooms.book("m2", "a", 60, 90, 5), False)
        self.assertIs(rooms.book("m2", "a", 60, 90, 4), True)
        self.assertEqual(rooms.booking_at("a", 60), "m2")
        self.assertIs(rooms.cancel("m2"), True)
        self.assertIsNone(rooms.booking_at("a", 60))

    def test_duplicate_room_is_refused(self):
        rooms = MeetingRooms()
        self.assertIs(rooms.add_room("a", 4), True)
        self.assertIs(rooms.add_room("a", 8), False)

    def test_capacity_must_be_positive(self):
        rooms = MeetingRooms()
        self.assertIs(rooms.add_room("a", 0), False)
        self.assertIs(rooms.add_room("a", 1), True)

    def test_unknown_room(self):
        rooms = MeetingRooms()
        self.assertIs(rooms.book("m1", "a", 0, 10, 1), False)
        self.assertIsNone(rooms.booking_at("a", 0))

    def test_invalid_intervals_are_refused(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIs(rooms.book("m1", "a", 10, 10, 1), False)
        self.assertIs(rooms.book("m1", "a", 20, 10, 1), False)
        self.assertIs(rooms.book("m1", "a", -1, 10, 1), False)

    def test_people_must_fit(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIs(rooms.book("m1", "a", 0, 10, 0), False)
        self.assertIs(rooms.book("m1", "a", 0, 10, 5), False)
        self.assertIs(rooms.book("m1", "a", 0, 10, 4), True)

    def test_rooms_are_independent(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        self.assertIs(rooms.book("m1", "a", 0, 30, 2), True)
        self.assertIs(rooms.book("m2", "b", 0, 30, 2), True)
        self.assertEqual(rooms.booking_at("b", 10), "m2")

    def test_booking_includes_start_but_not_end(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 10, 20, 1)
        self.assertIsNone(rooms.booking_at("a", 9))
        self.assertEqual(rooms.booking_at("a", 10), "m1")
        self.assertEqual(rooms.booking_at("a", 19), "m1")
        self.assertIsNone(rooms.booking_at("a", 20))

    def test_cancel_works_once(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIs(rooms.cancel("m1"), False)
        rooms.book("m1", "a", 0, 10, 1)
        self.assertIs(rooms.cancel("m1"), True)
        self.assertIs(rooms.cancel("m1"), False)

    def test_cancelled_time_can_be_booked(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 0, 30, 1)
        self.assertIs(rooms.book("m2", "a", 10, 20, 1), False)
        rooms.cancel("m1")
        self.assertIs(rooms.book("m2", "a", 10, 20, 1), True)
