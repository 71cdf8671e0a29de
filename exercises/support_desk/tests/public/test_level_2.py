import unittest

from solution import SupportDesk


class Level2PublicTests(unittest.TestCase):
    def test_worked_example(self):
        desk = SupportDesk()
        self.assertIs(desk.add_agent("a1", 2), True)
        self.assertIs(desk.add_agent("a2", 2), True)
        self.assertIs(desk.open_ticket("t1", 2), True)
        self.assertIs(desk.open_ticket("t2", 4), True)
        self.assertIs(desk.open_ticket("t3", 2), True)
        self.assertEqual(desk.assign("t2", "a1"), 1)
        self.assertEqual(desk.queue(None), ["t1(2)", "t3(2)"])
        self.assertEqual(desk.assign("t3", "a2"), 1)
        self.assertEqual(desk.assign("t1", "a2"), 2)
        self.assertEqual(desk.workloads(5), ["a2(4)", "a1(4)"])

    def test_empty_desk(self):
        desk = SupportDesk()
        self.assertEqual(desk.queue(None), [])
        self.assertEqual(desk.queue("a1"), [])
        self.assertEqual(desk.workloads(3), [])

    def test_highest_priority_comes_first(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        self.assertEqual(desk.queue(None), ["t3(3)", "t2(2)", "t1(1)"])

    def test_equal_priorities_go_by_age(self):
        desk = SupportDesk()
        desk.open_ticket("t2", 3)
        desk.open_ticket("t1", 3)
        self.assertEqual(desk.queue(None), ["t2(3)", "t1(3)"])

    def test_assigned_ticket_changes_queue(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.assign("t1", "a1")
        self.assertEqual(desk.queue("a1"), ["t1(1)"])
        self.assertEqual(desk.queue(None), ["t2(2)"])

    def test_resolved_ticket_leaves_the_queue(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.resolve("t2")
        self.assertEqual(desk.queue(None), ["t1(1)"])

    def test_load_is_the_sum_of_priorities(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        desk.assign("t2", "a1")
        desk.assign("t3", "a1")
        self.assertEqual(desk.workloads(1), ["a1(5)"])

    def test_idle_agents_are_in_id_order(self):
        desk = SupportDesk()
        desk.add_agent("a2", 1)
        desk.add_agent("a1", 2)
        self.assertEqual(desk.workloads(5), ["a1(0)", "a2(0)"])

    def test_workloads_are_cut_to_n(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.assign("t1", "a2")
        self.assertEqual(desk.workloads(1), ["a2(1)"])
        self.assertEqual(desk.workloads(0), [])

    def test_load_follows_a_transfer(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.assign("t1", "a1")
        desk.assign("t1", "a2")
        self.assertEqual(desk.workloads(2), ["a2(1)", "a1(0)"])
