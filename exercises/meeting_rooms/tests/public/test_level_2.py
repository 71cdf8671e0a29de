import unittest

from solution import MeetingRooms


class Level2PublicTests(unittest.TestCase):
    def test_worked_example(self):
        rooms = MeetingRooms()
        self.assertIs(rooms.add_room("a", 4), True)
        self.assertIs(rooms.add_room("b", 8), True)
        self.assertIs(rooms.book("m1", "a", 0, 60, 2), True)
        self.assertIs(rooms.book("m2", "b", 40, 90, 6), True)
        self.assertEqual(rooms.busiest_rooms(30, 90, 5), ["b(50)", "a(30)"])
        self.assertEqual(rooms.best_fit(90, 120, 3), "a")
        self.assertEqual(rooms.best_fit(0, 30, 3), "b")
        self.assertEqual(rooms.first_free("b", 0, 40), 0)
        self.assertEqual(rooms.first_free("b", 0, 41), 90)

    def test_no_rooms(self):
        rooms = MeetingRooms()
        self.assertEqual(rooms.busiest_rooms(0, 10, 3), [])
        self.assertIsNone(rooms.best_fit(0, 10, 1))
        self.assertIsNone(rooms.first_free("a", 0, 10))

    def test_idle_rooms_rank_in_id_order(self):
        rooms = MeetingRooms()
        rooms.add_room("b", 2)
        rooms.add_room("a", 4)
        self.assertEqual(rooms.busiest_rooms(0, 10, 5), ["a(0)", "b(0)"])

    def test_minutes_add_up(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "b", 0, 10, 1)
        rooms.book("m2", "b", 20, 35, 1)
        rooms.book("m3", "a", 0, 20, 1)
        self.assertEqual(rooms.busiest_rooms(0, 99, 1), ["b(25)"])

    def test_invalid_ranking_arguments(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertEqual(rooms.busiest_rooms(5, 5, 1), [])
        self.assertEqual(rooms.busiest_rooms(0, 5, 0), [])

    def test_best_fit_needs_enough_seats(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.add_room("c", 8)
        self.assertEqual(rooms.best_fit(0, 10, 4), "a")
        self.assertEqual(rooms.best_fit(0, 10, 5), "c")
        self.assertIsNone(rooms.best_fit(0, 10, 9))

    def test_best_fit_prefers_the_less_used_room(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.add_room("b", 4)
        rooms.book("m1", "a", 100, 110, 1)
        self.assertEqual(rooms.best_fit(0, 10, 2), "b")

    def test_best_fit_books_nothing(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertEqual(rooms.best_fit(0, 10, 2), "a")
        self.assertIsNone(rooms.booking_at("a", 0))

    def test_first_free_in_an_empty_room(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        self.assertEqual(rooms.first_free("a", 25, 10), 25)

    def test_first_free_passes_short_gaps(self):
        rooms = MeetingRooms()
        rooms.add_room("a", 4)
        rooms.book("m1", "a", 0, 10, 1)
        rooms.book("m2", "a", 15, 30, 1)
        self.assertEqual(rooms.first_free("a", 0, 5), 10)
        self.assertEqual(rooms.first_free("a", 0, 6), 30)
