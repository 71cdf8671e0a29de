import unittest

from solution import Ladder


class TestLevel3(unittest.TestCase):
    def test_worked_example(self):
        club = Ladder()
        self.assertIs(club.add_player("a"), True)
        self.assertIs(club.add_player("b"), True)
        self.assertEqual(club.record_match("a", "b", 1, 0), 1)
        self.assertEqual(club.end_season(), "a")
        self.assertEqual(club.points("a"), 1)
        self.assertEqual(club.results("a"), [0, 0, 0])
        self.assertEqual(club.record_match("b", "a", 1, 0), 2)
        self.assertEqual(club.season_standings(1, 2), ["a(3)", "b(0)"])
        self.assertEqual(club.season_standings(2, 2), ["b(5)", "a(1)"])
        self.assertEqual(club.titles("b"), 0)

    def test_champion_leads_the_table(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.end_season(), "b")

    def test_points_are_halved_rounding_down(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.end_season(), "b")
        self.assertEqual(club.points("a"), 1)
        self.assertEqual(club.points("b"), 2)

    def test_results_start_afresh(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.end_season(), "a")
        self.assertEqual(club.results("a"), [0, 0, 0])
        self.assertEqual(club.head_to_head("a", "b"), [0, 0, 0])

    def test_empty_season_has_no_champion(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        self.assertIsNone(club.end_season())
        self.assertEqual(club.titles("a"), 0)

    def test_match_ids_keep_counting(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.end_season(), "a")
        self.assertEqual(club.record_match("a", "b", 1, 0), 2)

    def test_finished_season_keeps_its_table(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.end_season(), "a")
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.season_standings(1, 5), ["a(3)", "b(0)"])

    def test_current_and_future_seasons(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.season_standings(1, 1), ["a(3)"])
        self.assertEqual(club.season_standings(2, 1), [])

    def test_titles_add_up(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.end_season(), "a")
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.end_season(), "a")
        self.assertEqual(club.titles("a"), 2)
        self.assertEqual(club.titles("b"), 0)
        self.assertIsNone(club.titles("c"))

    def test_later_player_is_not_in_an_old_table(self):
        club = Ladder()
        club.add_player("a")
        self.assertIsNone(club.end_season())
        club.add_player("b")
        self.assertEqual(club.season_standings(1, 5), ["a(0)"])
        self.assertEqual(club.season_standings(2, 5), ["a(0)", "b(0)"])
