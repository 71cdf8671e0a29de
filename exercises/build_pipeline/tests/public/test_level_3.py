import unittest

from solution import BuildPipeline


class TestLevel3(unittest.TestCase):
    def test_worked_example(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("a", "api", 2), True)
        self.assertIs(plan.add_job("b", "api", 5), True)
        self.assertIs(plan.add_job("c", "web", 1), True)
        self.assertIs(plan.add_dependency("b", "a"), True)
        self.assertIs(plan.add_dependency("c", "b"), True)
        self.assertIs(plan.add_dependency("a", "c"), False)
        self.assertEqual(plan.finish_time("c"), 8)
        self.assertEqual(plan.critical_path("c"), ["a", "b", "c"])
        self.assertIs(plan.remove_job("b"), True)
        self.assertEqual(plan.finish_time("c"), 3)
        self.assertIs(plan.add_dependency("c", "a"), False)

    def test_job_without_needs(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertEqual(plan.finish_time("a"), 2)
        self.assertEqual(plan.critical_path("a"), ["a"])

    def test_unknown_jobs(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIs(plan.add_dependency("a", "b"), False)
        self.assertIs(plan.add_dependency("b", "a"), False)
        self.assertIsNone(plan.finish_time("b"))
        self.assertEqual(plan.critical_path("b"), [])

    def test_chain_adds_up(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.add_dependency("b", "a")
        plan.add_dependency("c", "b")
        self.assertEqual(plan.finish_time("c"), 8)
        self.assertEqual(plan.finish_time("a"), 2)

    def test_job_waits_for_its_slowest_need(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertIs(plan.add_dependency("c", "a"), True)
        self.assertIs(plan.add_dependency("c", "b"), True)
        self.assertEqual(plan.finish_time("c"), 6)
        self.assertEqual(plan.critical_path("c"), ["b", "c"])

    def test_self_and_repeated_dependencies(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        self.assertIs(plan.add_dependency("a", "a"), False)
        self.assertIs(plan.add_dependency("b", "a"), True)
        self.assertIs(plan.add_dependency("b", "a"), False)

    def test_cycle_is_refused(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.add_dependency("b", "a")
        plan.add_dependency("c", "b")
        self.assertIs(plan.add_dependency("a", "c"), False)
        self.assertEqual(plan.finish_time("a"), 2)

    def test_finish_time_follows_a_new_duration(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.add_dependency("b", "a")
        plan.add_dependency("c", "b")
        self.assertEqual(plan.finish_time("c"), 8)
        plan.set_duration("a", 10)
        self.assertEqual(plan.finish_time("c"), 16)

    def test_equal_chains_go_by_name(self):
        plan = BuildPipeline()
        plan.add_job("b", "api", 2)
        plan.add_job("a", "api", 2)
        plan.add_job("c", "web", 1)
        plan.add_dependency("c", "b")
        plan.add_dependency("c", "a")
        self.assertEqual(plan.critical_path("c"), ["a", "c"])

    def test_removal_keeps_the_order(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.add_dependency("b", "a")
        plan.add_dependency("c", "b")
        plan.remove_job("b")
        self.assertEqual(plan.critical_path("c"), ["a", "c"])
