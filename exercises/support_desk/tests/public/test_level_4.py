import unittest

from solution import SupportDesk


class Level4PublicTests(unittest.TestCase):
    def test_worked_example(self):
        desk = SupportDesk()
        self.assertIs(desk.open_ticket("t1", 1), True)
        self.assertIs(desk.open_ticket("t2", 3), True)
        self.assertIs(desk.set_deadline("t1", 10), True)
        self.assertIs(desk.set_deadline("t2", 5), True)
        self.assertEqual(desk.merge("t2", "t1"), 2)
        self.assertEqual(desk.queue(None), ["t1(3)"])
        self.assertEqual(desk.advance_to(10), ["t1@10"])
        self.assertIs(desk.unmerge("t2"), True)
        self.assertEqual(desk.queue(None), ["t1(4)", "t2(3)"])
        self.assertEqual(desk.time_left("t2"), 5)

    def test_merge_needs_two_open_tickets(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        self.assertIsNone(desk.merge("t1", "t1"))
        self.assertIsNone(desk.merge("t1", "t9"))
        self.assertIsNone(desk.merge("t9", "t1"))
        desk.resolve("t2")
        self.assertIsNone(desk.merge("t1", "t2"))

    def test_merged_ticket_is_not_open(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.merge("t2", "t1")
        self.assertIsNone(desk.assign("t2", "a1"))
        self.assertIs(desk.resolve("t2"), False)
        self.assertIsNone(desk.merge("t1", "t2"))

    def test_merge_frees_a_place(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        desk.assign("t1", "a1")
        desk.assign("t2", "a1")
        desk.merge("t2", "t1")
        self.assertEqual(desk.workloads(1), ["a1(2)"])
        self.assertEqual(desk.assign("t3", "a1"), 2)

    def test_merges_nest(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        self.assertEqual(desk.merge("t3", "t2"), 2)
        self.assertEqual(desk.merge("t2", "t1"), 3)
        self.assertEqual(desk.queue(None), ["t1(3)"])

    def test_group_is_as_old_as_its_oldest(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 1)
        desk.open_ticket("t3", 1)
        desk.merge("t1", "t3")
        self.assertEqual(desk.queue(None), ["t3(1)", "t2(1)"])

    def test_unmerge_needs_a_merged_ticket(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        self.assertIs(desk.unmerge("t9"), False)
        desk.merge("t2", "t1")
        self.assertIs(desk.unmerge("t1"), False)
        self.assertIs(desk.unmerge("t2"), True)
        self.assertIs(desk.unmerge("t2"), False)

    def test_unmerge_restores_priorities(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.merge("t2", "t1")
        desk.unmerge("t2")
        self.assertEqual(desk.queue(None), ["t2(2)", "t1(1)"])

    def test_unmerge_returns_to_the_agent(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.assign("t2", "a1")
        desk.merge("t2", "t1")
        self.assertEqual(desk.queue("a1"), [])
        desk.unmerge("t2")
        self.assertEqual(desk.queue("a1"), ["t2(2)"])

    def test_resolving_resolves_the_group(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.merge("t2", "t1")
        self.assertIs(desk.resolve("t1"), True)
        self.assertIs(desk.unmerge("t2"), False)
        self.assertEqual(desk.queue(None), [])
