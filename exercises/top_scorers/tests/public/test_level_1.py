import unittest

from solution import Leaderboard


class PublicTests(unittest.TestCase):
    def test_worked_example(self):
        board = Leaderboard()
        self.assertEqual(board.record("c", 4), 4)
        self.assertEqual(board.record("c", 3), 7)
        self.assertEqual(board.record("b", 7), 7)
        self.assertEqual(board.record("a", 7), 7)
        self.assertEqual(board.top(2), ["1. a(7)", "1. b(7)"])
        self.assertEqual(board.top(9), ["1. a(7)", "1. b(7)", "3. c(7)"])
        self.assertEqual(board.top(0), [])

    def test_an_empty_board_has_no_top(self):
        board = Leaderboard()
        self.assertEqual(board.top(3), [])

    def test_higher_totals_come_first(self):
        board = Leaderboard()
        board.record("a", 1)
        board.record("b", 5)
        self.assertEqual(board.top(2), ["1. b(5)", "2. a(1)"])

    def test_points_can_be_lost(self):
        board = Leaderboard()
        board.record("a", 2)
        self.assertEqual(board.record("a", -5), -3)
