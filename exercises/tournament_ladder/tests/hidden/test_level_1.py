import unittest

from solution import Ladder


class TestLevel1(unittest.TestCase):
    def test_refused_match_uses_no_id(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        self.assertIsNone(club.record_match("c", "a", 1, 0))
        self.assertIsNone(club.record_match("a", "b", 1, -1))
        self.assertIsNone(club.record_match("b", "b", 0, 0))
        self.assertIsNone(club.points("c"))
        self.assertEqual(club.results("a"), [0, 0, 0])
        self.assertEqual(club.record_match("a", "b", 0, 0), 1)

    def test_duplicate_player_keeps_points(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        self.assertIs(club.add_player("a"), False)
        self.assertEqual(club.points("a"), 3)
        self.assertEqual(club.results("a"), [1, 0, 0])

    def test_level_players_make_no_upset(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 0, 0)
        club.record_match("a", "b", 1, 0)
        self.assertEqual(club.points("a"), 4)

    def test_leader_never_earns_an_upset(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 0, 9)
        self.assertEqual(club.points("a"), 6)
        self.assertEqual(club.points("b"), 0)

    def test_upset_uses_points_before_the_match(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        club.record_match("a", "c", 0, 0)
        club.record_match("a", "b", 0, 1)
        self.assertEqual(club.points("b"), 5)
        self.assertEqual(club.points("a"), 1)
        self.assertEqual(club.results("b"), [1, 0, 0])

    def test_draw_against_a_leader_earns_one(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("b", "a", 3, 3)
        self.assertEqual(club.points("a"), 4)
        self.assertEqual(club.points("b"), 1)

    def test_ids_are_case_sensitive(self):
        club = Ladder()
        club.add_player("a")
        self.assertIsNone(club.points("A"))
        self.assertIs(club.add_player("A"), True)
        self.assertEqual(club.record_match("a", "A", 0, 1), 1)
        self.assertEqual(club.points("A"), 3)

    def test_upsets_go_back_and_forth(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.record_match("a", "b", 1, 0)
        club.record_match("a", "b", 0, 1)
        club.record_match("a", "b", 1, 0)
        club.record_match("a", "b", 0, 1)
        self.assertEqual(club.points("a"), 8)
        self.assertEqual(club.points("b"), 10)
        self.assertEqual(club.results("a"), [2, 0, 2])

    def test_club_night(self):
        club = Ladder()
        club.add_player("a")
        club.add_player("b")
        club.add_player("c")
        self.assertEqual(club.record_match("a", "b", 3, 1), 1)
        self.assertEqual(club.record_match("c", "a", 2, 0), 2)
        self.assertEqual(club.record_match("b", "c", 1, 1), 3)
        self.assertIsNone(club.record_match("b", "d", 1, 0))
        self.assertIs(club.add_player("d"), True)
        self.assertEqual(club.record_match("b", "d", 0, 2), 4)
        self.assertEqual(club.record_match("d", "a", 4, 0), 5)
        self.assertEqual(club.record_match("c", "d", 1, 0), 6)
        self.assertEqual(club.points("a"), 3)
        self.assertEqual(club.points("b"), 1)
        self.assertEqual(club.points("c"), 11)
        self.assertEqual(club.points("d"), 8)
        self.assertEqual(club.results("b"), [0, 1, 2])
        self.assertEqual(club.results("d"), [2, 0, 1])
