"""Runs pytest and reports each test as it ends."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator
from typing import Any

import pytest
from greenroom_harness import Fields, Reporter, comparison, main

OPTIONS = ["-s", "--tb=no", "--rootdir=.", "--confcutdir=.", "-c", os.devnull]
UNUSED_PLUGINS = ["cacheprovider", "faulthandler", "stepwise", "junitxml", "doctest"]


class Plugin:
    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        self.compared: Fields = {}
        self.loaded = False
        # pytest keeps the stream that it starts with for its own summary, which nobody needs.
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
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, None]:
        file = item.nodeid.partition("::")[0]
        self.reporter.start(item.nodeid, item.name, file, (item.location[1] or 0) + 1)
        self.compared = {}
        yield
        self.reporter.finish()

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self.compared = comparison(left, right) if op in ("==", "is") else {}

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.skipped:
            self.reporter.record({"outcome": "skipped"})
        elif report.failed and call.excinfo is None:
            self.reporter.record({"outcome": "failed", "message": str(report.longrepr)})
        elif report.failed and call.excinfo is not None:
            error = call.excinfo.value
            result = self.reporter.describe(error)
            if isinstance(error, pytest.fail.Exception):
                result["outcome"] = "failed"
            elif isinstance(error, AssertionError) and self.compared:
                result |= {**self.compared, "message": str(error).partition("\n")[0]}
            self.reporter.record(result)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.reporter.load_failed(excinfo.value)
        return True


def run(reporter: Reporter) -> None:
    options = OPTIONS + [f"-pno:{name}" for name in UNUSED_PLUGINS] + ["-x"] * reporter.failfast
    plugin = Plugin(reporter)
    status = pytest.main(options + reporter.files, plugins=[plugin])
    if not plugin.loaded or status == pytest.ExitCode.INTERRUPTED:
        # Without the closing event, the run counts as cut short.
        os._exit(status)


main(run)
