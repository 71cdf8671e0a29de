"""Runs pytest and reports each test as it ends."""

from __future__ import annotations

import inspect
import os
import sys
from collections.abc import Generator
from typing import Any

# The argument is the folder that holds pytest. It serves these imports first, and later ones last,
# so that it hides none of the user's own packages.
sys.path[1:1] = sys.argv[1:]
import _pytest.runner  # noqa: E402
import pytest  # noqa: E402

del sys.path[1 : len(sys.argv)]
sys.path += sys.argv[1:]

from greenroom_harness import (  # noqa: E402
    Fields,
    NeverRaised,
    Reporter,
    call_test,
    check_async_case,
    comparison,
    main,
)

OPTIONS = ["-s", "--tb=no", "--rootdir=.", "--confcutdir=.", "-c", os.devnull]
UNUSED_PLUGINS = ["cacheprovider", "faulthandler", "stepwise", "junitxml", "doctest"]


class Plugin:
    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        self.compared: Fields = {}
        # The result of the latest step, held until its report says which subtest it belongs to.
        self.pending: tuple[Fields, BaseException | None] | None = None
        self.loaded = False
        # pytest prints its summary to the stream that it finds at start-up. Discard that.
        self.stdout, sys.stdout = sys.stdout, open(os.devnull, "w")

    def pytest_collection(self) -> None:
        sys.stdout = self.stdout

    def pytest_exception_interact(self, node: object, call: pytest.CallInfo[object]) -> None:
        if isinstance(node, pytest.Collector) and call.excinfo is not None:
            error = call.excinfo.value
            wrapped = isinstance(error, pytest.Collector.CollectError)
            self.reporter.load_failed(error.__cause__ or error if wrapped else error)

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [item for item in items if self.reporter.selects(item.nodeid)]
        self.reporter.emit("plan", tests=len(items))
        self.loaded = True

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        file = item.nodeid.partition("::")[0]
        self.reporter.start(item.nodeid, item.name, file, (item.location[1] or 0) + 1)
        self.compared = {}
        raised = (yield).excinfo
        if raised is not None:
            # `pytest.exit` ends the session without a report for the running test.
            self.reporter.record(self.reporter.describe(raised[1]))
        self.reporter.finish()

    def pytest_runtest_call(self, item: pytest.Item) -> None:
        check_async_case(getattr(item, "instance", None))

    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> None:
        """Runs `async` tests, for which pytest needs a plugin."""
        test = pyfuncitem.obj
        if inspect.iscoroutinefunction(test) or inspect.isasyncgenfunction(test):
            pyfuncitem.obj = lambda **fixtures: call_test(lambda: test(**fixtures))

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self.compared = comparison(left, right) if op in ("==", "is") else {}

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.skipped:
            self.pending = {"outcome": "skipped"}, None
        elif report.failed and call.excinfo is None:
            self.pending = {"outcome": "failed", "message": str(report.longrepr)}, None
        elif report.failed and call.excinfo is not None:
            error = call.excinfo.value
            result = self.reporter.describe(error)
            if isinstance(error, pytest.fail.Exception):
                result["outcome"] = "failed"
            elif isinstance(error, AssertionError) and self.compared:
                result.update(self.compared, message=str(error).partition("\n")[0])
            self.pending = result, error
        self.compared = {}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self.pending is not None:
            # A subtest's heading is the test's name, followed by the subtest's label.
            label = (report.head_line or "")[len(report.location[2]) :].strip()
            self.reporter.record(*self.pending, label)
            self.pending = None

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.reporter.load_failed(excinfo.value)
        return True


def run(reporter: Reporter) -> None:
    options = OPTIONS + [f"-pno:{name}" for name in UNUSED_PLUGINS] + ["-x"] * reporter.failfast
    vars(_pytest.runner)["KeyboardInterrupt"] = NeverRaised
    plugin = Plugin(reporter)
    status = pytest.main(options + reporter.files, plugins=[plugin])
    if not plugin.loaded or status == pytest.ExitCode.INTERRUPTED:
        # Exit without the `end` event, so that the run is reported as unfinished.
        os._exit(status)


if __name__ == "__main__":
    main(run)
