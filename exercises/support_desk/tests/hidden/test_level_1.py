import unittest

from solution import SupportDesk


class Level1HiddenTests(unittest.TestCase):
    def test_assigning_to_the_holder_is_refused(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.assign("t1", "a1")
        self.assertIsNone(desk.assign("t1", "a1"))
        self.assertEqual(desk.assign("t2", "a1"), 2)

    def test_refused_transfer_keeps_the_holder(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 1)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        desk.assign("t1", "a1")
        desk.assign("t2", "a2")
        self.assertIsNone(desk.assign("t1", "a2"))
        self.assertIsNone(desk.assign("t1", "a9"))
        self.assertEqual(desk.assign("t3", "a1"), 2)

    def test_resolved_id_stays_taken(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.resolve("t1")
        self.assertIs(desk.open_ticket("t1", 2), False)

    def test_duplicate_agent_keeps_the_capacity(self):
        desk = SupportDesk()
        desk.add_agent("a1", 1)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.assign("t1", "a1")
        self.assertIs(desk.add_agent("a1", 5), False)
        self.assertIsNone(desk.assign("t2", "a1"))

    def test_second_resolve_frees_nothing(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        desk.assign("t1", "a1")
        desk.assign("t2", "a1")
        desk.resolve("t1")
        self.assertIs(desk.resolve("t1"), False)
        self.assertEqual(desk.assign("t3", "a1"), 2)

    def test_ids_are_case_sensitive_and_separate(self):
        desk = SupportDesk()
        desk.add_agent("x", 1)
        self.assertIs(desk.open_ticket("x", 1), True)
        self.assertIsNone(desk.assign("x", "X"))
        self.assertEqual(desk.assign("x", "x"), 1)
        self.assertIs(desk.resolve("X"), False)

    def test_refused_ids_stay_free(self):
        desk = SupportDesk()
        self.assertIs(desk.add_agent("a1", -1), False)
        self.assertIs(desk.open_ticket("t1", -1), False)
        self.assertIs(desk.add_agent("a1", 1), True)
        self.assertIs(desk.open_ticket("t1", 1), True)

    def test_long_mixed_sequence(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 3)
        self.assertEqual(desk.assign("t1", "a1"), 1)
        self.assertEqual(desk.assign("t2", "a1"), 2)
        self.assertIsNone(desk.assign("t3", "a1"))
        self.assertEqual(desk.assign("t1", "a2"), 1)
        self.assertEqual(desk.assign("t3", "a1"), 2)
        self.assertIsNone(desk.assign("t1", "a1"))
        self.assertIs(desk.resolve("t2"), True)
        self.assertEqual(desk.assign("t1", "a1"), 2)
        self.assertIs(desk.open_ticket("t4", 4), True)
        self.assertEqual(desk.assign("t4", "a2"), 1)
        self.assertIs(desk.resolve("t1"), True)
        self.assertIsNone(desk.assign("t2", "a2"))
        self.assertEqual(desk.assign("t3", "a2"), 2)
