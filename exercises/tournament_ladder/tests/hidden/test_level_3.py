import unittest

from solution import Ladder


class TestLevel3(unittest.TestCase):
    def test_empty_seasons_still_halve(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.end_season(), "b")
        self.assertIsNone(club.end_season())
        self.assertEqual(club.points("b"), 1)
        self.assertEqual(club.season_standings(2, 2), ["b(2)", "a(1)"])
        self.assertIsNone(club.end_season())
        self.assertEqual(club.points("b"), 0)
        self.assertEqual(club.titles("b"), 1)

    def test_idle_leader_is_not_champion(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("a", "b", 1, 0)
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.end_season(), "a")
        club.record_match("c", "b", 0, 0)
        self.assertEqual(club.standings(1), ["a(3)"])
        self.assertEqual(club.end_season(), "b")
        self.assertEqual(club.titles("a"), 1)
        self.assertEqual(club.season_standings(2, 1), ["a(3)"])

    def test_carried_points_decide_upsets(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.end_season()
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.points("b"), 5)

    def test_halving_can_remove_an_upset(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("a", "c", 0, 0)
        self.assertEqual(club.end_season(), "a")
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.points("b"), 3)

    def test_tie_breaks_start_afresh(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("b", "a", 1, 0)
        club.record_match("a", "c", 1, 0)
        club.record_match("b", "c", 0, 0)
        club.record_match("a", "c", 0, 0)
        self.assertEqual(club.end_season(), "b")
        self.assertEqual(club.standings(3), ["a(2)", "b(2)", "c(1)"])
        self.assertEqual(club.season_standings(1, 2), ["b(4)", "a(4)"])

    def test_season_numbers_out_of_range(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.end_season()
        self.assertEqual(club.season_standings(0, 2), [])
        self.assertEqual(club.season_standings(-1, 2), [])
        self.assertEqual(club.season_standings(3, 2), [])
        self.assertEqual(club.season_standings(1, 0), [])
        self.assertEqual(club.season_standings(1, -1), [])

    def test_current_leader_has_no_title_yet(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.titles("a"), 0)
        self.assertEqual(club.end_season(), "a")
        self.assertEqual(club.titles("a"), 1)

    def test_player_added_after_the_last_match(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.add_player("c")
        self.assertEqual(club.end_season(), "a")
        club.add_player("d")
        self.assertIs(club.add_player("c"), False)
        self.assertEqual(club.season_standings(1, 9), ["a(3)", "c(0)", "b(0)"])
        self.assertEqual(club.points("d"), 0)

    def test_season_ends_with_no_players(self):
        club = Ladder()
        self.assertIsNone(club.end_season())
        club.add_player("a")
        self.assertEqual(club.season_standings(1, 5), [])
        self.assertEqual(club.season_standings(2, 5), ["a(0)"])

    def test_three_seasons(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("a", "b", 2, 0)
        club.record_match("c", "a", 1, 0)
        club.record_match("c", "b", 1, 0)
        self.assertEqual(club.end_season(), "c")
        self.assertEqual(club.standings(3), ["c(4)", "a(1)", "b(0)"])
        club.add_player("d")
        self.assertEqual(club.record_match("d", "a", 3, 0), 4)
        self.assertEqual(club.record_match("b", "d", 1, 0), 5)
        self.assertEqual(club.record_match("a", "c", 2, 2), 6)
        self.assertEqual(club.standings(4), ["b(5)", "d(5)", "c(5)", "a(2)"])
        self.assertEqual(club.end_season(), "b")
        self.assertEqual(club.record_match("a", "d", 1, 0), 7)
        self.assertEqual(club.results("d"), [0, 0, 1])
        self.assertEqual(club.standings(4), ["a(6)", "b(2)", "c(2)", "d(2)"])
        self.assertEqual(club.end_season(), "a")
        self.assertEqual(club.titles("c"), 1)
        self.assertEqual(club.titles("d"), 0)
        self.assertEqual(club.season_standings(1, 9), ["c(8)", "a(3)", "b(0)"])
        self.assertEqual(club.points("a"), 3)
