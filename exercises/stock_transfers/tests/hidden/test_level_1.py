import unittest

from depot import Depot
from solution import Network


class HiddenTests(unittest.TestCase):
    def test_capacity_is_shared_by_all_items(self):
        depot = Depot(5)
        self.assertIs(depot.add("nut", 3), True)
        self.assertIs(depot.add("bolt", 3), False)
        self.assertIs(depot.add("bolt", 2), True)
        self.assertIs(depot.remove("nut", 1), True)
        self.assertIs(depot.add("bolt", 1), True)

    def test_units_must_be_positive(self):
        depot = Depot(5)
        self.assertIs(depot.add("nut", 2), True)
        self.assertIs(depot.add("nut", 0), False)
        self.assertIs(depot.add("nut", -1), False)
        self.assertIs(depot.remove("nut", 0), False)
        self.assertIs(depot.remove("nut", -1), False)
        self.assertIs(depot.remove("bolt", 1), False)
        self.assertEqual(depot.count("nut"), 2)

    def test_a_move_sees_the_moves_before_it(self):
        network = Network(["a", "b", "c"], 10)
        network.receive("a", "nut", 5)
        self.assertIsNone(network.transfer([("a", "b", "nut", 5), ("b", "c", "nut", 3)]))
        self.assertEqual([network.count(name, "nut") for name in "abc"], [0, 2, 3])

    def test_a_full_target_gives_the_units_back(self):
        network = Network(["a", "b", "c"], 10)
        network.receive("a", "nut", 5)
        network.receive("b", "bolt", 8)
        self.assertEqual(network.transfer([("a", "b", "nut", 3)]), 0)
        self.assertEqual(network.count("a", "nut"), 5)

    def test_a_later_move_cannot_make_room_for_an_earlier_one(self):
        network = Network(["a", "b", "c"], 10)
        network.receive("a", "nut", 10)
        network.receive("b", "bolt", 10)
        self.assertEqual(network.transfer([("a", "b", "nut", 1), ("b", "a", "bolt", 1)]), 0)

    def test_a_chain_of_moves_is_wholly_undone(self):
        network = Network(["a", "b", "c"], 10)
        network.receive("a", "nut", 10)
        network.receive("b", "bolt", 10)
        moves = [("a", "c", "nut", 10), ("b", "a", "bolt", 10), ("c", "b", "nut", 10)]
        self.assertEqual(network.transfer([*moves, ("c", "a", "nut", 1)]), 3)
        self.assertEqual([network.count(name, "nut") for name in "abc"], [10, 0, 0])
        self.assertEqual([network.count(name, "bolt") for name in "abc"], [0, 10, 0])
        self.assertIsNone(network.transfer(moves))
        self.assertEqual(network.count("b", "nut"), 10)

    def test_unknown_depots_fail_the_move(self):
        network = Network(["a", "b", "c"], 10)
        network.receive("a", "nut", 5)
        self.assertEqual(network.transfer([("a", "b", "nut", 1), ("a", "z", "nut", 1)]), 1)
        self.assertEqual(network.transfer([("z", "a", "nut", 1)]), 0)
        self.assertEqual(network.count("a", "nut"), 5)

    def test_a_move_to_the_same_depot_fails(self):
        network = Network(["a", "b", "c"], 10)
        network.receive("a", "nut", 5)
        self.assertEqual(network.transfer([("a", "a", "nut", 1)]), 0)

    def test_a_move_of_no_units_fails(self):
        network = Network(["a", "b", "c"], 10)
        network.receive("a", "nut", 5)
        self.assertEqual(network.transfer([("a", "b", "nut", 1), ("a", "b", "nut", 0)]), 1)
        self.assertEqual(network.count("a", "nut"), 5)
