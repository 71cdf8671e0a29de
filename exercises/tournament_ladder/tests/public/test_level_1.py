import unittest

from solution import Ladder


class TestLevel1(unittest.TestCase):
    def test_worked_example(self):
        club = Ladder()
        self.assertIs(club.add_player("a"), True)
        self.assertIs(club.add_player("b"), True)
        self.assertIs(club.add_player("a"), False)
        self.assertEqual(club.record_match("a", "b", 2, 0), 1)
        self.assertIsNone(club.record_match("a", "a", 1, 0))
        self.assertEqual(club.record_match("a", "b", 1, 4), 2)
        self.assertEqual(club.record_match("a", "b", 0, 0), 3)
        self.assertEqual(club.points("b"), 6)
        self.assertEqual(club.results("a"), [1, 1, 1])

    def test_new_player_starts_at_zero(self):
        club = Ladder()
        self.assertIs(club.add_player("a"), True)
        self.assertEqual(club.points("a"), 0)
        self.assertEqual(club.results("a"), [0, 0, 0])

    def test_duplicate_player_is_refused(self):
        club = Ladder()
        self.assertIs(club.add_player("a"), True)
        self.assertIs(club.add_player("a"), False)

    def test_unknown_player(self):
        club = Ladder()
        self.assertIsNone(club.points("a"))
        self.assertEqual(club.results("a"), [])

    def test_win_earns_three(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        self.assertEqual(club.record_match("a", "b", 2, 1), 1)
        self.assertEqual(club.points("a"), 3)
        self.assertEqual(club.points("b"), 0)

    def test_second_player_can_win(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        self.assertEqual(club.record_match("a", "b", 0, 1), 1)
        self.assertEqual(club.points("b"), 3)
        self.assertEqual(club.results("a"), [0, 0, 1])

    def test_draw_earns_one_each(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        self.assertEqual(club.record_match("a", "b", 2, 2), 1)
        self.assertEqual(club.points("a"), 1)
        self.assertEqual(club.points("b"), 1)

    def test_upset_earns_five(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.points("b"), 5)
        self.assertEqual(club.points("a"), 3)

    def test_match_ids_count_up(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        self.assertEqual(club.record_match("a", "b", 1, 0), 1)
        self.assertEqual(club.record_match("b", "c", 1, 0), 2)
        self.assertEqual(club.record_match("a", "b", 1, 0), 3)

    def test_invalid_matches_are_refused(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        self.assertIsNone(club.record_match("a", "c", 1, 0))
        self.assertIsNone(club.record_match("a", "a", 1, 0))
        self.assertIsNone(club.record_match("a", "b", -1, 0))
