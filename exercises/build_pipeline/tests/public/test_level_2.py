import unittest

from solution import BuildPipeline


class TestLevel2(unittest.TestCase):
    def test_worked_example(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("test-a", "api", 3), True)
        self.assertIs(plan.add_job("test-b", "api", 5), True)
        self.assertIs(plan.add_job("pack", "web", 8), True)
        self.assertEqual(plan.total_duration("test"), 8)
        self.assertEqual(plan.total_duration(""), 16)
        self.assertEqual(plan.busiest_teams(5), ["web(8)", "api(8)"])
        self.assertEqual(plan.set_duration("test-a", 4), 3)
        self.assertEqual(plan.busiest_teams(1), ["api(9)"])

    def test_empty_pipeline(self):
        plan = BuildPipeline()
        self.assertEqual(plan.total_duration(""), 0)
        self.assertEqual(plan.busiest_teams(3), [])

    def test_empty_prefix_matches_everything(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertEqual(plan.total_duration(""), 8)

    def test_prefix_selects_jobs(self):
        plan = BuildPipeline()
        plan.add_job("test-a", "api", 3)
        plan.add_job("test-b", "web", 4)
        plan.add_job("pack", "web", 9)
        self.assertEqual(plan.total_duration("test"), 7)
        self.assertEqual(plan.total_duration("lint"), 0)

    def test_whole_name_is_a_prefix(self):
        plan = BuildPipeline()
        plan.add_job("lint", "web", 4)
        self.assertEqual(plan.total_duration("lint"), 4)

    def test_teams_are_ranked_by_total(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertEqual(plan.busiest_teams(5), ["api(7)", "web(1)"])

    def test_longest_job_breaks_a_tie(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 7)
        self.assertEqual(plan.busiest_teams(2), ["web(7)", "api(7)"])

    def test_name_breaks_a_full_tie(self):
        plan = BuildPipeline()
        plan.add_job("a", "web", 3)
        plan.add_job("b", "api", 3)
        self.assertEqual(plan.busiest_teams(2), ["api(3)", "web(3)"])

    def test_ranking_stops_at_n(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertEqual(plan.busiest_teams(1), ["api(7)"])
        self.assertEqual(plan.busiest_teams(0), [])

    def test_reports_follow_edits(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.set_duration("c", 9)
        plan.remove_job("a")
        self.assertEqual(plan.busiest_teams(2), ["web(9)", "api(5)"])
        self.assertEqual(plan.total_duration(""), 14)
