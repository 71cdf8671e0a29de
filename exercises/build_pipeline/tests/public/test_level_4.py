import unittest

from solution import BuildPipeline


class TestLevel4(unittest.TestCase):
    def test_worked_example(self):
        plan = BuildPipeline()
        self.assertIs(plan.add_job("a", "api", 2), True)
        self.assertIs(plan.add_job("b", "api", 5), True)
        self.assertIs(plan.add_dependency("b", "a"), True)
        self.assertEqual(plan.snapshot("v1"), 2)
        self.assertEqual(plan.set_duration("a", 4), 2)
        self.assertIs(plan.add_job("c", "web", 1), True)
        self.assertEqual(plan.changes_since("v1"), ["*a", "~b", "+c"])
        self.assertEqual(plan.snapshot("v2"), 3)
        self.assertIs(plan.rollback("v1"), True)
        self.assertEqual(plan.finish_time("b"), 7)
        self.assertEqual(plan.changes_since("v1"), [])
        self.assertIs(plan.rollback("v2"), False)

    def test_snapshot_counts_jobs(self):
        plan = BuildPipeline()
        self.assertEqual(plan.snapshot("v0"), 0)
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        self.assertEqual(plan.snapshot("v1"), 2)

    def test_duplicate_snapshot_is_refused(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertEqual(plan.snapshot("v1"), 1)
        self.assertIsNone(plan.snapshot("v1"))

    def test_unknown_snapshot(self):
        plan = BuildPipeline()
        self.assertIs(plan.rollback("v1"), False)
        self.assertIsNone(plan.changes_since("v1"))

    def test_rollback_restores_jobs(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        self.assertEqual(plan.snapshot("v1"), 2)
        plan.remove_job("a")
        plan.set_duration("b", 9)
        plan.add_job("c", "web", 1)
        self.assertIs(plan.rollback("v1"), True)
        self.assertEqual(plan.get_duration("a"), 2)
        self.assertEqual(plan.get_duration("b"), 5)
        self.assertIsNone(plan.get_duration("c"))

    def test_rollback_restores_dependencies(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        self.assertEqual(plan.snapshot("v1"), 2)
        plan.add_dependency("b", "a")
        self.assertIs(plan.rollback("v1"), True)
        self.assertEqual(plan.finish_time("b"), 5)

    def test_rollback_discards_later_snapshots(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        self.assertEqual(plan.snapshot("v1"), 1)
        self.assertEqual(plan.snapshot("v2"), 1)
        self.assertIs(plan.rollback("v1"), True)
        self.assertIs(plan.rollback("v2"), False)
        self.assertIs(plan.rollback("v1"), True)

    def test_nothing_has_changed(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.add_dependency("b", "a")
        plan.add_dependency("c", "b")
        self.assertEqual(plan.snapshot("v1"), 3)
        self.assertEqual(plan.changes_since("v1"), [])

    def test_changes_are_in_job_order(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        self.assertEqual(plan.snapshot("v1"), 3)
        plan.remove_job("a")
        plan.set_duration("c", 4)
        plan.add_job("d", "web", 1)
        self.assertEqual(plan.changes_since("v1"), ["-a", "*c", "+d"])

    def test_delay_shows_downstream(self):
        plan = BuildPipeline()
        plan.add_job("a", "api", 2)
        plan.add_job("b", "api", 5)
        plan.add_job("c", "web", 1)
        plan.add_dependency("b", "a")
        plan.add_dependency("c", "b")
        self.assertEqual(plan.snapshot("v1"), 3)
        plan.set_duration("b", 6)
        self.assertEqual(plan.changes_since("v1"), ["*b", "~c"])
