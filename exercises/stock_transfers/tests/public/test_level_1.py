import unittest

from depot import Depot
from solution import Network


class PublicTests(unittest.TestCase):
    def test_worked_example(self):
        network = Network(["a", "b", "c"], 10)
        self.assertIs(network.receive("a", "nut", 6), True)
        self.assertIsNone(network.transfer([("a", "b", "nut", 4)]))
        self.assertEqual(network.transfer([("b", "c", "nut", 4), ("a", "c", "nut", 3)]), 1)
        self.assertEqual(network.count("b", "nut"), 4)
        self.assertEqual(network.count("c", "nut"), 0)

    def test_a_depot_fills_up(self):
        network = Network(["a", "b", "c"], 10)
        self.assertIs(network.receive("a", "nut", 10), True)
        self.assertIs(network.receive("a", "nut", 1), False)

    def test_a_depot_gives_what_it_has(self):
        depot = Depot(5)
        self.assertIs(depot.add("nut", 3), True)
        self.assertIs(depot.remove("nut", 4), False)
        self.assertIs(depot.remove("nut", 3), True)
        self.assertEqual(depot.count("nut"), 0)

    def test_an_empty_batch_succeeds(self):
        network = Network(["a", "b", "c"], 10)
        self.assertIsNone(network.transfer([]))
