import unittest

from solution import Ladder


class TestLevel2(unittest.TestCase):
    def test_worked_example(self):
        club = Ladder()
        self.assertIs(club.add_player("a"), True)
        self.assertIs(club.add_player("b"), True)
        self.assertIs(club.add_player("c"), True)
        self.assertEqual(club.record_match("a", "c", 9, 0), 1)
        self.assertEqual(club.record_match("b", "c", 1, 0), 2)
        self.assertEqual(club.standings(2), ["a(3)", "b(3)"])
        self.assertEqual(club.record_match("b", "a", 1, 0), 3)
        self.assertEqual(club.standings(5), ["b(6)", "a(3)", "c(0)"])
        self.assertEqual(club.head_to_head("a", "b"), [0, 0, 1])

    def test_empty_standings(self):
        club = Ladder()
        self.assertEqual(club.standings(3), [])

    def test_points_come_first(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("c", "a", 1, 0)
        club.record_match("b", "a", 0, 0)
        club.record_match("c", "b", 1, 0)
        self.assertEqual(club.standings(1), ["c(6)"])

    def test_idle_players_are_in_id_order(self):
        club = Ladder()
        club.add_player("b")
        club.add_player("a")
        self.assertEqual(club.standings(5), ["a(0)", "b(0)"])

    def test_standings_stop_at_n(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.standings(2), ["b(3)", "c(0)"])
        self.assertEqual(club.standings(0), [])

    def test_score_difference_breaks_a_tie(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("a", "c", 5, 4)
        club.record_match("b", "c", 2, 0)
        self.assertEqual(club.standings(2), ["b(3)", "a(3)"])

    def test_win_within_the_tie_beats_difference(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("b", "a", 1, 0)
        club.record_match("a", "c", 9, 0)
        self.assertEqual(club.standings(3), ["b(3)", "a(3)", "c(0)"])

    def test_head_to_head_from_both_sides(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 0, 2)
        club.record_match("b", "a", 1, 1)
        self.assertEqual(club.head_to_head("a", "b"), [2, 1, 0])
        self.assertEqual(club.head_to_head("b", "a"), [0, 1, 2])

    def test_players_who_have_not_met(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("a", "c", 1, 0)
        self.assertEqual(club.head_to_head("a", "b"), [0, 0, 0])

    def test_head_to_head_needs_two_players(self):
        club = Ladder()
        club.add_player("a")
        self.assertEqual(club.head_to_head("a", "b"), [])
        self.assertEqual(club.head_to_head("a", "a"), [])
