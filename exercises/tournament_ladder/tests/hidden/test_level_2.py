import unittest

from solution import Ladder


class TestLevel2(unittest.TestCase):
    def test_negative_n_gives_nothing(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        self.assertEqual(club.standings(-1), [])

    def test_ids_use_plain_string_order(self):
        club = Ladder()
        club.add_player("u2")
        club.add_player("a")
        club.add_player("u10")
        club.add_player("Z")
        self.assertEqual(club.standings(4), ["Z(0)", "a(0)", "u10(0)", "u2(0)"])

    def test_points_are_compared_as_numbers(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 1, 0)
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 1, 0)
        self.assertEqual(club.standings(2), ["b(10)", "a(8)"])

    def test_tie_group_ignores_n(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("b", "a", 1, 0)
        club.record_match("a", "c", 9, 0)
        self.assertEqual(club.standings(1), ["b(3)"])

    def test_three_way_tie_is_not_regrouped(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.add_player("d")
        club.record_match("c", "b", 1, 0)
        club.record_match("b", "a", 5, 0)
        club.record_match("a", "d", 9, 0)
        self.assertEqual(club.standings(4), ["b(3)", "c(3)", "a(3)", "d(0)"])

    def test_repeated_wins_within_the_tie_all_count(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.add_player("d")
        club.record_match("c", "a", 1, 0)
        club.record_match("c", "a", 1, 0)
        club.record_match("b", "a", 9, 0)
        club.record_match("b", "d", 9, 0)
        club.record_match("a", "d", 1, 0)
        club.record_match("a", "d", 1, 0)
        self.assertEqual(club.standings(3), ["c(6)", "b(6)", "a(6)"])

    def test_wins_outside_the_tie_do_not_count(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.add_player("d")
        club.record_match("a", "d", 2, 0)
        club.record_match("a", "c", 0, 5)
        club.record_match("b", "d", 0, 0)
        club.record_match("b", "d", 0, 0)
        club.record_match("b", "c", 0, 0)
        self.assertEqual(club.standings(4), ["c(6)", "b(3)", "a(3)", "d(2)"])

    def test_difference_includes_losses(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("c", "a", 5, 0)
        club.record_match("c", "b", 1, 0)
        self.assertEqual(club.standings(3), ["c(6)", "b(0)", "a(0)"])

    def test_head_to_head_ignores_other_matches(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("a", "b", 0, 1)
        club.record_match("a", "c", 1, 0)
        club.record_match("b", "c", 0, 0)
        self.assertIsNone(club.record_match("a", "b", 1, -1))
        self.assertEqual(club.head_to_head("a", "b"), [0, 0, 1])
        self.assertEqual(club.head_to_head("z", "a"), [])

    def test_standings_through_a_club_night(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.add_player("d")
        club.record_match("d", "c", 2, 0)
        self.assertEqual(club.standings(4), ["d(3)", "a(0)", "b(0)", "c(0)"])
        club.record_match("c", "b", 7, 0)
        self.assertEqual(club.standings(4), ["d(3)", "c(3)", "a(0)", "b(0)"])
        club.record_match("a", "d", 1, 0)
        club.record_match("b", "c", 1, 0)
        self.assertEqual(club.standings(4), ["a(5)", "b(5)", "d(3)", "c(3)"])
        club.record_match("a", "b", 2, 2)
        club.record_match("c", "d", 1, 0)
        self.assertEqual(club.standings(4), ["c(6)", "b(6)", "a(6)", "d(3)"])
        self.assertEqual(club.head_to_head("c", "d"), [1, 0, 1])
