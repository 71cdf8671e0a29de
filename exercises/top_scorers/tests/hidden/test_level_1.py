import unittest

from solution import Leaderboard


class HiddenTests(unittest.TestCase):
    def test_totals_compare_as_numbers(self):
        board = Leaderboard()
        board.record("a", 9)
        board.record("b", 10)
        self.assertEqual(board.top(2), ["1. b(10)", "2. a(9)"])

    def test_fewer_rounds_beat_an_earlier_id(self):
        board = Leaderboard()
        board.record("a", 2)
        board.record("a", 2)
        board.record("z", 4)
        self.assertEqual(board.top(2), ["1. z(4)", "2. a(4)"])

    def test_a_round_without_points_still_counts(self):
        board = Leaderboard()
        board.record("a", 4)
        board.record("b", 4)
        self.assertEqual(board.record("a", 0), 4)
        self.assertEqual(board.top(2), ["1. b(4)", "2. a(4)"])

    def test_ids_compare_as_strings(self):
        board = Leaderboard()
        board.record("p2", 1)
        board.record("p10", 1)
        self.assertEqual(board.top(2), ["1. p10(1)", "1. p2(1)"])

    def test_places_are_skipped_after_a_tie(self):
        board = Leaderboard()
        board.record("d", 1)
        board.record("c", 5)
        board.record("b", 5)
        board.record("a", 8)
        self.assertEqual(board.top(4), ["1. a(8)", "2. b(5)", "2. c(5)", "4. d(1)"])
        self.assertEqual(board.top(2), ["1. a(8)", "2. b(5)"])

    def test_a_negative_n_gives_nobody(self):
        board = Leaderboard()
        board.record("a", 1)
        board.record("b", 2)
        self.assertEqual(board.top(-1), [])

    def test_zero_and_negative_totals_stay_on_the_board(self):
        board = Leaderboard()
        board.record("a", -2)
        board.record("b", 0)
        self.assertEqual(board.top(5), ["1. b(0)", "2. a(-2)"])

    def test_the_order_follows_later_rounds(self):
        board = Leaderboard()
        board.record("a", 5)
        board.record("b", 3)
        self.assertEqual(board.top(1), ["1. a(5)"])
        self.assertEqual(board.record("b", 3), 6)
        self.assertEqual(board.top(1), ["1. b(6)"])
        self.assertEqual(board.record("a", 1), 6)
        self.assertEqual(board.top(2), ["1. a(6)", "1. b(6)"])
