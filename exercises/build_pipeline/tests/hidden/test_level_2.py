import unittest

from solution import BuildPipeline


class TestLevel2(unittest.TestCase):
    def test_prefix_must_be_at_the_start(self):
        plan = BuildPipeline()
        plan.add_job("test", "api", 1)
        plan.add_job("retest", "api", 2)
        plan.add_job("Test", "api", 4)
        plan.add_job("tes", "api", 8)
        self.assertEqual(plan.total_duration("test"), 1)

    def test_prefix_does_not_match_teams(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertEqual(plan.total_duration("web"), 0)
        self.assertEqual(plan.total_duration("api"), 0)

    def test_negative_n_gives_nothing(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertEqual(plan.busiest_teams(-1), [])

    def test_team_without_jobs_disappears(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.remove_job("c")
        self.assertEqual(plan.busiest_teams(5), ["api(7)"])

    def test_totals_are_compared_as_numbers(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 9)
        plan.add_job("b", "web", 10)
        self.assertEqual(plan.busiest_teams(2), ["web(10)", "api(9)"])

    def test_longest_job_is_recomputed(self):
        plan = BuildPipeline()
        plan.add_job("a", "web", 9)
        plan.add_job("b", "web", 3)
        plan.add_job("c", "web", 3)
        plan.add_job("d", "api", 4)
        plan.add_job("e", "api", 2)
        plan.remove_job("a")
        self.assertEqual(plan.busiest_teams(2), ["api(6)", "web(6)"])
        plan.set_duration("b", 5)
        plan.set_duration("c", 1)
        self.assertEqual(plan.busiest_teams(2), ["web(6)", "api(6)"])

    def test_number_of_jobs_is_no_tie_break(self):
        plan = BuildPipeline()
        plan.add_job("a", "web", 4)
        plan.add_job("b", "web", 4)
        plan.add_job("c", "ops", 4)
        plan.add_job("d", "ops", 2)
        plan.add_job("e", "ops", 2)
        plan.add_job("f", "api", 4)
        plan.add_job("g", "api", 4)
        self.assertEqual(plan.busiest_teams(3), ["api(8)", "ops(8)", "web(8)"])

    def test_refused_calls_do_not_count(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertIs(plan.add_job("a", "web", 9), False)
        self.assertIs(plan.add_job("b", "ops", 0), False)
        self.assertIsNone(plan.set_duration("a", 0))
        self.assertEqual(plan.busiest_teams(5), ["api(2)"])
        self.assertEqual(plan.total_duration(""), 2)

    def test_reports_through_an_editing_session(self):
        plan = BuildPipeline()
        plan.add_job("t1", "api", 4)
        plan.add_job("t10", "web", 6)
        plan.add_job("t2", "api", 2)
        plan.add_job("p", "ops", 5)
        self.assertEqual(plan.total_duration("t1"), 10)
        self.assertEqual(plan.busiest_teams(3), ["web(6)", "api(6)", "ops(5)"])
        self.assertIs(plan.remove_job("t1"), True)
        self.assertIs(plan.add_job("t1", "ops", 3), True)
        self.assertEqual(plan.busiest_teams(3), ["ops(8)", "web(6)", "api(2)"])
        self.assertEqual(plan.set_duration("t2", 8), 2)
        self.assertEqual(plan.busiest_teams(2), ["api(8)", "ops(8)"])
        self.assertIs(plan.remove_job("t10"), True)
        self.assertEqual(plan.total_duration("t"), 11)
        self.assertEqual(plan.busiest_teams(9), ["api(8)", "ops(8)"])
