import unittest

from solution import Ladder


class TestLevel4(unittest.TestCase):
    def test_worked_example(self):
        club = Ladder()
        self.assertIs(club.add_player("a"), True)
        self.assertIs(club.add_player("b"), True)
        self.assertEqual(club.record_match("a", "b", 1, 0), 1)
        self.assertEqual(club.record_match("a", "b", 0, 1), 2)
        self.assertEqual(club.match_points(2), [0, 5])
        self.assertEqual(club.end_season(), "b")
        self.assertIs(club.void_match(1), True)
        self.assertEqual(club.match_points(2), [0, 3])
        self.assertEqual(club.standings(2), ["b(1)", "a(0)"])
        self.assertIs(club.void_match(2), True)
        self.assertEqual(club.titles("b"), 0)
        self.assertIs(club.restore_match(1), True)
        self.assertEqual(club.titles("a"), 1)

    def test_points_of_wins_draws_and_upsets(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("a", "b", 0, 0)
        club.record_match("a", "b", 0, 1)
        self.assertEqual(club.match_points(1), [3, 0])
        self.assertEqual(club.match_points(2), [1, 1])
        self.assertEqual(club.match_points(3), [0, 5])

    def test_void_removes_points_and_results(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertIs(club.void_match(1), True)
        self.assertEqual(club.points("a"), 0)
        self.assertEqual(club.results("b"), [0, 0, 0])
        self.assertEqual(club.match_points(1), [])

    def test_unknown_match(self):
        club = Ladder()
        self.assertIs(club.void_match(1), False)
        self.assertIs(club.restore_match(1), False)
        self.assertEqual(club.match_points(1), [])

    def test_void_and_restore_only_once(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertIs(club.restore_match(1), False)
        self.assertIs(club.void_match(1), True)
        self.assertIs(club.void_match(1), False)
        self.assertIs(club.restore_match(1), True)
        self.assertIs(club.restore_match(1), False)

    def test_void_id_is_not_reused(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertIs(club.void_match(1), True)
        self.assertEqual(club.record_match("a", "b", 1, 0), 2)

    def test_later_upset_becomes_a_plain_win(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 1, 0)
        self.assertIs(club.void_match(1), True)
        self.assertEqual(club.points("b"), 3)

    def test_restore_brings_the_points_back(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertIs(club.void_match(1), True)
        self.assertIs(club.restore_match(1), True)
        self.assertEqual(club.points("a"), 3)

    def test_void_changes_carried_points(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("a", "b", 1, 0)
        club.end_season()
        self.assertIs(club.void_match(2), True)
        self.assertEqual(club.points("a"), 1)
        self.assertEqual(club.season_standings(1, 1), ["a(3)"])

    def test_title_changes_hands(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 1, 0)
        club.end_season()
        self.assertIs(club.void_match(2), True)
        self.assertEqual(club.titles("a"), 1)
        self.assertEqual(club.titles("b"), 0)
