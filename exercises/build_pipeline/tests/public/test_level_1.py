import unittest

from solution import BuildPipeline


class TestLevel1(unittest.TestCase):
    def test_worked_example(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("lint", "web", 4), True)
        self.assertIs(plan.add_job("lint", "api", 9), False)
        self.assertIs(plan.add_job("test", "api", 0), False)
        self.assertEqual(plan.set_duration("lint", 6), 4)
        self.assertEqual(plan.get_duration("lint"), 6)
        self.assertIs(plan.remove_job("lint"), True)
        self.assertIsNone(plan.get_duration("lint"))

    def test_add_then_get(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("lint", "web", 4), True)
        self.assertEqual(plan.get_duration("lint"), 4)

    def test_duplicate_name_is_refused(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("lint", "web", 4), True)
        self.assertIs(plan.add_job("lint", "web", 5), False)
        self.assertEqual(plan.get_duration("lint"), 4)

    def test_duration_must_be_positive(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("lint", "web", 0), False)
        self.assertIs(plan.add_job("lint", "web", 1), True)

    def test_team_owns_several_jobs(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("lint", "web", 4), True)
        self.assertIs(plan.add_job("pack", "web", 7), True)
        self.assertEqual(plan.get_duration("pack"), 7)

    def test_set_returns_the_previous_duration(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertEqual(plan.set_duration("a", 9), 2)
        self.assertEqual(plan.get_duration("a"), 9)

    def test_set_refuses_zero(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIsNone(plan.set_duration("a", 0))
        self.assertEqual(plan.get_duration("a"), 2)

    def test_remove_a_job(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIs(plan.remove_job("a"), True)
        self.assertIsNone(plan.get_duration("a"))

    def test_unknown_job(self):
        plan = BuildPipeline()
        self.assertIsNone(plan.get_duration("a"))
        self.assertIsNone(plan.set_duration("a", 3))
        self.assertIs(plan.remove_job("a"), False)

    def test_name_is_reused_after_removal(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.remove_job("a")
        self.assertIs(plan.add_job("a", "web", 7), True)
        self.assertEqual(plan.get_duration("a"), 7)
