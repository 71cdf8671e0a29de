import unittest

from solution import SupportDesk


class Level3PublicTests(unittest.TestCase):
    def test_worked_example(self):
        desk = SupportDesk()
        self.assertIs(desk.open_ticket("t1", 4), True)
        self.assertIs(desk.set_deadline("t1", 30), True)
        self.assertEqual(desk.advance_to(10), [])
        self.assertIs(desk.set_paused("t1", True), True)
        self.assertEqual(desk.advance_to(100), [])
        self.assertIs(desk.set_paused("t1", False), True)
        self.assertEqual(desk.advance_to(125), ["t1@120"])
        self.assertEqual(desk.time_left("t1"), 25)
        self.assertEqual(desk.advance_to(500), ["t1@150"])
        self.assertIsNone(desk.time_left("t1"))

    def test_timer_counts_from_when_it_is_set(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        self.assertEqual(desk.advance_to(10), [])
        self.assertIsNone(desk.time_left("t1"))
        self.assertIs(desk.set_deadline("t1", 30), True)
        desk.advance_to(15)
        self.assertEqual(desk.time_left("t1"), 25)

    def test_invalid_deadlines(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        self.assertIs(desk.set_deadline("t9", 5), False)
        self.assertIs(desk.set_deadline("t1", 0), False)
        self.assertIsNone(desk.time_left("t9"))

    def test_escalates_exactly_on_time(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.set_deadline("t1", 10)
        self.assertEqual(desk.advance_to(9), [])
        self.assertEqual(desk.advance_to(10), ["t1@10"])
        self.assertEqual(desk.queue(None), ["t1(2)"])
        self.assertEqual(desk.time_left("t1"), 10)

    def test_one_jump_can_escalate_twice(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.set_deadline("t1", 10)
        self.assertEqual(desk.advance_to(25), ["t1@10", "t1@20"])
        self.assertEqual(desk.queue(None), ["t1(3)"])

    def test_top_priority_ticket_loses_its_agent(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 5)
        desk.assign("t1", "a1")
        desk.set_deadline("t1", 10)
        self.assertEqual(desk.advance_to(10), ["t1@10"])
        self.assertEqual(desk.queue(None), ["t1(5)"])
        self.assertEqual(desk.workloads(1), ["a1(0)"])

    def test_pause_must_change_the_state(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        self.assertIs(desk.set_paused("t9", True), False)
        self.assertIs(desk.set_paused("t1", False), False)
        self.assertIs(desk.set_paused("t1", True), True)
        self.assertIs(desk.set_paused("t1", True), False)

    def test_paused_ticket_adds_no_load(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 1)
        desk.assign("t1", "a1")
        desk.set_paused("t1", True)
        self.assertEqual(desk.workloads(1), ["a1(0)"])
        self.assertEqual(desk.queue("a1"), ["t1(1)"])

    def test_resolved_ticket_never_escalates(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.set_deadline("t1", 10)
        desk.resolve("t1")
        self.assertEqual(desk.advance_to(50), [])
        self.assertIsNone(desk.time_left("t1"))

    def test_clock_cannot_go_back(self):
        desk = SupportDesk()
        self.assertEqual(desk.advance_to(10), [])
        self.assertEqual(desk.advance_to(10), [])
        self.assertIsNone(desk.advance_to(9))
