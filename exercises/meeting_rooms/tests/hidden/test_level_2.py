import unittest

from solution import MeetingRooms


class Level2HiddenTests(unittest.TestCase):
    def test_meetings_are_clipped_at_both_ends(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "a", 0, 100, 1)
        rooms.book("m2", "b", 0, 10, 1)
        rooms.book("m3", "b", 60, 70, 1)
        self.assertEqual(rooms.busiest_rooms(40, 60, 2), ["a(20)", "b(0)"])

    def test_ties_use_string_order(self):
        rooms = MeetingRooms()
        rooms.add_room("r2", 4)
        rooms.add_room("r10", 4)
        self.assertEqual(rooms.busiest_rooms(0, 9, 2), ["r10(0)", "r2(0)"])
        self.assertEqual(rooms.best_fit(0, 9, 1), "r10")

    def test_invalid_arguments(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        self.assertEqual(rooms.busiest_rooms(0, 9, -1), [])
        self.assertEqual(rooms.busiest_rooms(-1, 9, 2), [])
        self.assertIsNone(rooms.best_fit(5, 5, 1))
        self.assertIsNone(rooms.best_fit(-1, 5, 1))
        self.assertIsNone(rooms.best_fit(0, 5, 0))
        self.assertIsNone(rooms.first_free("a", -1, 5))
        self.assertIsNone(rooms.first_free("a", 0, 0))

    def test_capacity_outranks_usage(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 5)
        rooms.book("m1", "a", 50, 500, 1)
        self.assertEqual(rooms.best_fit(0, 10, 2), "a")

    def test_usage_is_minutes_not_meetings(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "a", 100, 150, 1)
        rooms.book("m2", "b", 100, 110, 1)
        rooms.book("m3", "b", 120, 130, 1)
        self.assertEqual(rooms.best_fit(0, 10, 1), "b")

    def test_cancelled_minutes_do_not_count(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "a", 100, 150, 1)
        rooms.cancel("m1")
        self.assertEqual(rooms.busiest_rooms(0, 200, 2), ["a(0)", "b(0)"])
        self.assertEqual(rooms.best_fit(0, 10, 1), "a")

    def test_first_free_with_bookings_made_out_of_order(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 40, 60, 1)
        rooms.book("m2", "a", 20, 40, 1)
        rooms.book("m3", "a", 0, 20, 1)
        self.assertEqual(rooms.first_free("a", 5, 10), 60)
        self.assertEqual(rooms.first_free("a", 70, 10), 70)

    def test_long_mixed_sequence(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.add_room("c", 8)
        rooms.book("m1", "a", 0, 30, 4)
        rooms.book("m2", "b", 10, 50, 4)
        self.assertEqual(rooms.best_fit(20, 40, 2), "c")
        self.assertIs(rooms.book("m3", "c", 20, 40, 2), True)
        self.assertIsNone(rooms.best_fit(25, 35, 1))
        self.assertEqual(rooms.best_fit(30, 35, 1), "a")
        self.assertEqual(rooms.busiest_rooms(20, 50, 3), ["b(30)", "c(20)", "a(10)"])
        self.assertEqual(rooms.first_free("b", 0, 10), 0)
        self.assertIs(rooms.cancel("m2"), True)
        self.assertEqual(rooms.best_fit(60, 70, 1), "b")
        self.assertIs(rooms.book("m2", "b", 25, 1000000000, 1), True)
        self.assertEqual(rooms.first_free("b", 0, 26), 1000000000)
        self.assertEqual(rooms.busiest_rooms(0, 1000000000, 2), ["b(999999975)", "a(30)"])
