import unittest

from solution import SupportDesk


class Level2HiddenTests(unittest.TestCase):
    def test_age_is_not_order_of_assignment(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t2", 3)
        desk.open_ticket("t1", 3)
        desk.assign("t1", "a1")
        desk.assign("t2", "a1")
        self.assertEqual(desk.queue("a1"), ["t2(3)", "t1(3)"])

    def test_unknown_agent_has_no_queue(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        self.assertEqual(desk.queue("a9"), [])
        self.assertEqual(desk.workloads(5), [])

    def test_negative_n_gives_nothing(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        self.assertEqual(desk.workloads(-1), [])

    def test_more_tickets_break_a_tie(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        desk.assign("t3", "a1")
        desk.assign("t1", "a2")
        desk.assign("t2", "a2")
        self.assertEqual(desk.workloads(2), ["a2(3)", "a1(3)"])

    def test_full_ties_use_string_order(self):
        desk = SupportDesk()
        desk.add_agent("a2", 1)
        desk.add_agent("a10", 1)
        self.assertEqual(desk.workloads(2), ["a10(0)", "a2(0)"])

    def test_load_outranks_ticket_count(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 5)
        desk.assign("t1", "a1")
        desk.assign("t2", "a1")
        desk.assign("t3", "a2")
        self.assertEqual(desk.workloads(2), ["a2(5)", "a1(3)"])

    def test_resolved_tickets_break_no_ties(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.assign("t1", "a2")
        desk.resolve("t1")
        self.assertEqual(desk.workloads(2), ["a1(0)", "a2(0)"])
        self.assertEqual(desk.queue("a2"), [])
        self.assertEqual(desk.queue(None), [])

    def test_long_mixed_sequence(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        desk.open_ticket("t4", 5)
        desk.open_ticket("t5", 5)
        desk.assign("t5", "a2")
        desk.assign("t4", "a2")
        desk.assign("t3", "a1")
        self.assertEqual(desk.workloads(2), ["a2(10)", "a1(3)"])
        self.assertEqual(desk.queue("a2"), ["t4(5)", "t5(5)"])
        self.assertIsNone(desk.assign("t1", "a2"))
        self.assertEqual(desk.queue(None), ["t2(2)", "t1(1)"])
        self.assertIs(desk.resolve("t4"), True)
        self.assertEqual(desk.assign("t2", "a1"), 2)
        self.assertEqual(desk.workloads(2), ["a1(5)", "a2(5)"])
        self.assertEqual(desk.assign("t3", "a2"), 2)
        desk.open_ticket("t0", 1)
        self.assertEqual(desk.queue(None), ["t1(1)", "t0(1)"])
        self.assertEqual(desk.workloads(1), ["a2(8)"])
