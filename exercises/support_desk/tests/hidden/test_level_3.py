import unittest

from solution import SupportDesk


class Level3HiddenTests(unittest.TestCase):
    def test_escalations_interleave_by_time(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.set_deadline("t1", 9)
        desk.set_deadline("t2", 6)
        self.assertEqual(desk.advance_to(13), ["t2@6", "t1@9", "t2@12"])

    def test_simultaneous_escalations_go_by_age(self):
        desk = SupportDesk()
        desk.open_ticket("t2", 1)
        desk.open_ticket("t1", 4)
        desk.set_deadline("t1", 10)
        desk.set_deadline("t2", 10)
        self.assertEqual(desk.advance_to(10), ["t2@10", "t1@10"])

    def test_huge_jump_stops_when_the_timer_is_removed(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 3)
        desk.set_deadline("t1", 1)
        self.assertEqual(desk.advance_to(1000000000), ["t1@1", "t1@2", "t1@3"])
        self.assertEqual(desk.queue(None), ["t1(5)"])
        self.assertIsNone(desk.time_left("t1"))

    def test_reaching_five_keeps_the_agent(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.open_ticket("t1", 4)
        desk.assign("t1", "a1")
        desk.set_deadline("t1", 10)
        self.assertEqual(desk.advance_to(19), ["t1@10"])
        self.assertEqual(desk.queue("a1"), ["t1(5)"])
        self.assertEqual(desk.advance_to(20), ["t1@20"])
        self.assertEqual(desk.assign("t1", "a1"), 1)
        self.assertEqual(desk.advance_to(99), [])

    def test_new_deadline_keeps_the_pause(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.set_paused("t1", True)
        self.assertIs(desk.set_deadline("t1", 10), True)
        self.assertEqual(desk.advance_to(50), [])
        self.assertEqual(desk.time_left("t1"), 10)
        self.assertIs(desk.set_paused("t1", False), True)
        self.assertEqual(desk.advance_to(60), ["t1@60"])

    def test_new_deadline_replaces_the_allowance(self):
        desk = SupportDesk()
        desk.open_ticket("t1", 1)
        desk.set_deadline("t1", 10)
        desk.advance_to(8)
        desk.set_deadline("t1", 20)
        self.assertIs(desk.set_deadline("t1", -1), False)
        self.assertIsNone(desk.advance_to(3))
        self.assertEqual(desk.advance_to(30), ["t1@28"])
        self.assertEqual(desk.time_left("t1"), 18)

    def test_paused_ticket_still_takes_a_place(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 1)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.set_paused("t1", True)
        self.assertEqual(desk.assign("t1", "a2"), 1)
        self.assertIsNone(desk.assign("t2", "a2"))
        self.assertEqual(desk.workloads(2), ["a2(0)", "a1(0)"])
        self.assertIs(desk.resolve("t1"), True)
        self.assertIs(desk.set_paused("t1", False), False)
        self.assertIs(desk.set_deadline("t1", 5), False)

    def test_long_mixed_sequence(self):
        desk = SupportDesk()
        desk.add_agent("a1", 2)
        desk.add_agent("a2", 2)
        desk.open_ticket("t1", 1)
        desk.open_ticket("t2", 2)
        desk.open_ticket("t3", 5)
        desk.assign("t1", "a1")
        desk.assign("t3", "a1")
        desk.set_deadline("t1", 10)
        desk.set_deadline("t3", 25)
        self.assertEqual(desk.advance_to(4), [])
        desk.set_paused("t1", True)
        self.assertIsNone(desk.assign("t2", "a1"))
        self.assertEqual(desk.advance_to(20), [])
        desk.set_paused("t1", False)
        desk.set_deadline("t2", 6)
        self.assertEqual(desk.advance_to(27), ["t3@25", "t1@26", "t2@26"])
        self.assertEqual(desk.assign("t2", "a1"), 2)
        desk.set_paused("t2", True)
        self.assertEqual(desk.workloads(2), ["a1(2)", "a2(0)"])
        self.assertEqual(desk.assign("t1", "a2"), 1)
        self.assertEqual(desk.advance_to(40), ["t1@36"])
        self.assertEqual(desk.time_left("t1"), 6)
        self.assertEqual(desk.time_left("t2"), 5)
        self.assertEqual(desk.workloads(2), ["a2(3)", "a1(0)"])
        self.assertEqual(desk.queue(None), ["t3(5)"])
