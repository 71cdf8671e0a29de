import unittest

from solution import MeetingRooms


class Level1HiddenTests(unittest.TestCase):
    def test_enclosing_interval_conflicts(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 20, 30, 1)
        self.assertIs(rooms.book("m2", "a", 10, 40, 1), False)
        self.assertIs(rooms.book("m2", "a", 20, 30, 1), False)

    def test_one_shared_minute_conflicts(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 20, 30, 1)
        self.assertIs(rooms.book("m2", "a", 10, 21, 1), False)
        self.assertIs(rooms.book("m2", "a", 29, 40, 1), False)

    def test_exact_gap_can_be_filled(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 40, 50, 1)
        rooms.book("m2", "a", 10, 20, 1)
        self.assertIs(rooms.book("m3", "a", 20, 40, 1), True)
        self.assertEqual(rooms.booking_at("a", 20), "m3")
        self.assertEqual(rooms.booking_at("a", 40), "m1")

    def test_booking_ids_are_shared_by_all_rooms(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "a", 0, 10, 1)
        self.assertIs(rooms.book("m1", "b", 20, 30, 1), False)
        self.assertIsNone(rooms.booking_at("b", 20))

    def test_cancelled_id_is_reusable(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "a", 0, 10, 1)
        rooms.cancel("m1")
        self.assertIs(rooms.book("m1", "b", 0, 10, 1), True)
        self.assertIsNone(rooms.booking_at("a", 0))

    def test_duplicate_room_keeps_its_state(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 0, 10, 1)
        self.assertIs(rooms.add_room("a", 9), False)
        self.assertIs(rooms.book("m2", "a", 10, 20, 9), False)
        self.assertEqual(rooms.booking_at("a", 5), "m1")

    def test_ids_are_case_sensitive_and_separate(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIs(rooms.add_room("A", 2), True)
        self.assertIs(rooms.book("a", "a", 0, 10, 1), True)
        self.assertIsNone(rooms.booking_at("A", 0))
        self.assertIs(rooms.cancel("A"), False)

    def test_long_mixed_sequence(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.add_room("c", 8)
        self.assertIs(rooms.add_room("d", -3), False)
        self.assertIs(rooms.book("m1", "d", 0, 5, 1), False)
        self.assertIs(rooms.book("m1", "c", 0, 1000000000, 8), True)
        self.assertIs(rooms.book("m2", "c", 500, 600, 1), False)
        self.assertIs(rooms.book("m2", "a", 500, 600, -1), False)
        self.assertIs(rooms.book("m2", "a", 500, 600, 4), True)
        self.assertEqual(rooms.booking_at("c", 999999999), "m1")
        self.assertIsNone(rooms.booking_at("c", -1))
        self.assertIs(rooms.cancel("m1"), True)
        self.assertIs(rooms.book("m1", "a", 599, 700, 1), False)
        self.assertIs(rooms.book("m1", "a", 600, 700, 1), True)
        self.assertIs(rooms.cancel("m2"), True)
        self.assertIsNone(rooms.booking_at("a", 599))
        self.assertEqual(rooms.booking_at("a", 600), "m1")
