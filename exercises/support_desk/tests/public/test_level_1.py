import unittest

from solution import SupportDesk


class Level1PublicTests(unittest.TestCase):
    def test_worked_example(self):
        desk = SupportDesk()
        self.assertIs(desk.add_agent("a1", 1), True)
        self.assertIs(desk.open_ticket("t1", 3), True)
        self.assertIs(desk.open_ticket("t2", 6), False)
        self.assertIs(desk.open_ticket("t2", 5), True)
        self.assertEqual(desk.assign("t1", "a1"), 1)
        self.assertIsNone(desk.assign("t2", "a1"))
        self.assertIs(desk.resolve("t1"), True)
        self.assertEqual(desk.assign("t2", "a1"), 1)

    def test_duplicate_agent_is_refused(self):
        desk = SupportDesk()
        self.assertIs(desk.add_agent("a1", 2), True)
        self.assertIs(desk.add_agent("a1", 3), False)

    def test_capacity_must_be_positive(self):
        desk = SupportDesk()
        self.assertIs(desk.add_agent("a1", 0), False)
        self.assertIs(desk.add_agent("a1", 1), True)

    def test_priority_is_one_to_five(self):
        desk = SupportDesk()
        self.assertIs(desk.open_ticket("t1", 0), False)
        self.assertIs(desk.open_ticket("t1", 6), False)
        self.assertIs(desk.open_ticket("t1", 1), True)
        self.assertIs(desk.open_ticket("t2", 5), True)

    def test_duplicate_ticket_is_refused(self):
        desk = SupportDesk()
        self.assertIs(desk.open_ticket("t1", 1), True)
        self.assertIs(desk.open_ticket("t1", 2), False)

    def test_assign_counts_up_to_capacity(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        self.assertEqual(desk.assign("t1", "a1"), 1)
        self.assertEqual(desk.assign("t2", "a1"), 2)
        self.assertIsNone(desk.assign("t3", "a1"))

    def test_assign_needs_ticket_and_agent(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        self.assertIsNone(desk.assign("t9", "a1"))
        self.assertIsNone(desk.assign("t1", "a9"))

    def test_reassigning_frees_the_old_place(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.assign("t1", "a1")
        self.assertEqual(desk.assign("t1", "a2"), 1)
        self.assertEqual(desk.assign("t2", "a1"), 1)

    def test_resolve_works_once(self):
        desk = SupportDesk()
        self.assertIs(desk.resolve("t1"), False)
        desk.open_ticket("t1", 1)
        self.assertIs(desk.resolve("t1"), True)
        self.assertIs(desk.resolve("t1"), False)

    def test_resolved_ticket_cannot_be_assigned(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.resolve("t1")
        self.assertIsNone(desk.assign("t1", "a1"))
