import unittest

from solution import BuildPipeline


class TestLevel1(unittest.TestCase):
    def test_negative_duration_adds_nothing(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("a", "api", -1), False)
        self.assertIsNone(plan.get_duration("a"))
        self.assertIs(plan.remove_job("a"), False)

    def test_names_are_unique_across_teams(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIs(plan.add_job("a", "web", 9), False)
        self.assertEqual(plan.get_duration("a"), 2)

    def test_names_are_case_sensitive(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIsNone(plan.get_duration("A"))
        self.assertIs(plan.add_job("A", "api", 3), True)
        self.assertIs(plan.remove_job("A"), True)
        self.assertEqual(plan.get_duration("a"), 2)

    def test_setting_the_same_duration(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertEqual(plan.set_duration("a", 2), 2)
        self.assertEqual(plan.set_duration("a", 1), 2)
        self.assertEqual(plan.set_duration("a", 8), 1)

    def test_refused_set_keeps_the_duration(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIsNone(plan.set_duration("a", -4))
        self.assertEqual(plan.set_duration("a", 3), 2)

    def test_set_does_not_create_a_job(self):
        plan = BuildPipeline()
        self.assertIsNone(plan.set_duration("a", 3))
        self.assertIsNone(plan.get_duration("a"))
        self.assertIs(plan.add_job("a", "api", 1), True)

    def test_job_is_removed_only_once(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        self.assertIs(plan.remove_job("a"), True)
        self.assertIs(plan.remove_job("a"), False)
        self.assertIsNone(plan.set_duration("a", 1))
        self.assertEqual(plan.get_duration("b"), 5)

    def test_job_and_team_names_are_separate(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIsNone(plan.get_duration("api"))
        self.assertIs(plan.remove_job("api"), False)
        self.assertIs(plan.add_job("api", "a", 6), True)
        self.assertEqual(plan.get_duration("api"), 6)

    def test_long_editing_session(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertEqual(plan.set_duration("b", 7), 5)
        self.assertIs(plan.remove_job("a"), True)
        self.assertIs(plan.add_job("b", "web", 1), False)
        self.assertIs(plan.add_job("a", "web", 0), False)
        self.assertIs(plan.add_job("a", "web", 4), True)
        self.assertEqual(plan.set_duration("a", 6), 4)
        self.assertIs(plan.remove_job("c"), True)
        self.assertIsNone(plan.set_duration("c", 2))
        self.assertIsNone(plan.set_duration("b", 0))
        self.assertEqual(plan.get_duration("a"), 6)
        self.assertEqual(plan.get_duration("b"), 7)
        self.assertIsNone(plan.get_duration("c"))
