import unittest

from solution import MeetingRooms


class Level3HiddenTests(unittest.TestCase):
    def test_numbers_survive_skips(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        rooms.skip_occurrence("s", 0)
        self.assertIs(rooms.skip_occurrence("s", 2), True)
        self.assertEqual(rooms.booking_at("a", 100), "s")
        self.assertIsNone(rooms.booking_at("a", 200))
        self.assertIs(rooms.move_occurrence("s", 0, "a", 500), False)

    def test_negative_numbers_are_refused(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.skip_occurrence("s", -1), False)
        self.assertIs(rooms.move_occurrence("s", -1, "a", 500), False)

    def test_empty_booking_keeps_its_id(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 0, 10, 1)
        self.assertIs(rooms.skip_occurrence("m1", 0), True)
        self.assertIs(rooms.book("m1", "a", 0, 10, 1), False)
        self.assertIs(rooms.cancel("m1"), True)
        self.assertIs(rooms.book("m1", "a", 0, 10, 1), True)

    def test_only_other_occurrences_block_a_move(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.move_occurrence("s", 0, "a", 0), True)
        self.assertIs(rooms.move_occurrence("s", 0, "a", 10), True)
        self.assertIs(rooms.move_occurrence("s", 0, "a", 71), False)
        self.assertIs(rooms.move_occurrence("s", 0, "a", 70), True)

    def test_refused_move_changes_nothing(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 1)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.move_occurrence("s", 0, "b", 0), False)
        self.assertIs(rooms.move_occurrence("s", 0, "x", 0), False)
        self.assertIs(rooms.move_occurrence("s", 0, "a", -1), False)
        self.assertEqual(rooms.booking_at("a", 0), "s")
        self.assertEqual(rooms.booking_at("a", 29), "s")

    def test_invalid_series_are_refused(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 900, 910, 1)
        self.assertIs(rooms.book_series("m1", "a", 0, 5, 1, 10, 2), False)
        self.assertIs(rooms.book_series("s", "x", 0, 5, 1, 10, 2), False)
        self.assertIs(rooms.book_series("s", "a", 0, 5, 5, 10, 2), False)
        self.assertIs(rooms.book_series("s", "a", 5, 5, 1, 10, 2), False)
        self.assertIs(rooms.book_series("s", "a", -5, 5, 1, 10, 2), False)
        self.assertIs(rooms.book_series("s", "a", 0, 5, 1, 4, 1), False)

    def test_longest_series_is_allowed(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertIs(rooms.book_series("s", "a", 0, 5, 1, 10, 1000), True)
        self.assertEqual(rooms.booking_at("a", 9994), "s")
        self.assertIsNone(rooms.booking_at("a", 10000))

    def test_numbers_survive_reordering(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.move_occurrence("s", 0, "a", 500), True)
        self.assertIs(rooms.skip_occurrence("s", 0), True)
        self.assertIsNone(rooms.booking_at("a", 500))
        self.assertEqual(rooms.booking_at("a", 100), "s")

    def test_long_mixed_sequence(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book_series("s", "a", 0, 30, 2, 100, 3)
        self.assertIs(rooms.book_series("t", "a", 30, 60, 4, 100, 3), True)
        self.assertIs(rooms.book_series("u", "a", 60, 90, 1, 70, 3), False)
        self.assertEqual(rooms.busiest_rooms(0, 300, 2), ["a(180)", "b(0)"])
        self.assertIs(rooms.move_occurrence("s", 1, "b", 100), True)
        self.assertIs(rooms.skip_occurrence("t", 1), True)
        self.assertIs(rooms.book_series("u", "a", 60, 90, 1, 70, 2), True)
        self.assertEqual(rooms.first_free("a", 0, 40), 90)
        self.assertEqual(rooms.best_fit(400, 410, 2), "b")
        self.assertEqual(rooms.busiest_rooms(100, 220, 2), ["a(50)", "b(30)"])
        self.assertIs(rooms.cancel("s"), True)
        self.assertIsNone(rooms.booking_at("b", 100))
        self.assertEqual(rooms.busiest_rooms(0, 300, 2), ["a(120)", "b(0)"])
