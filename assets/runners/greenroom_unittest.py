"""Runs unittest suites and reports each test as it ends."""

from __future__ import annotations

import os
import sys
import unittest
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import ModuleType, TracebackType

from greenroom_harness import Fields, Reporter, main

Raised = tuple[type[BaseException], BaseException, TracebackType] | tuple[None, None, None]


class Result(unittest.TestResult):
    def __init__(self, reporter: Reporter, files: dict[int, str]) -> None:
        super().__init__()
        self.reporter = reporter
        self.files = files

    def startTest(self, test: unittest.TestCase) -> None:
        name = test.id().rpartition(".")[2]
        code = getattr(getattr(test, name, None), "__code__", None)
        file = self.files[id(test)]
        defined_here = code is not None and code.co_filename.endswith(file)
        line = code.co_firstlineno if code and defined_here else 1
        self.reporter.start(test.id(), name, file, line)

    def stopTest(self, test: unittest.TestCase) -> None:
        if self.reporter.result is not None:
            self.reporter.finish()
        if self.reporter.failfast and self.reporter.troubled:
            self.stop()

    def record(self, test: unittest.TestCase, result: Fields) -> None:
        # Class and module fixtures fail, and some versions skip, outside any started test.
        outside = self.reporter.result is None
        if outside:
            file = next((f for f in self.reporter.files if module_name(f) in test.id()), "")
            self.reporter.start(test.id(), str(test).partition(" ")[0], file, 1)
        self.reporter.record(result)
        if outside:
            self.stopTest(test)

    def addError(self, test: unittest.TestCase, err: Raised) -> None:
        if err[1] is not None:
            self.record(test, self.reporter.describe(err[1].with_traceback(err[2])))

    addFailure = addError

    def addSubTest(
        self, test: unittest.TestCase, subtest: unittest.TestCase, err: Raised | None
    ) -> None:
        if err is not None and err[1] is not None:
            result = self.reporter.describe(err[1].with_traceback(err[2]))
            which = subtest.id().removeprefix(test.id()).strip()
            self.record(test, {**result, "message": f"{result['message']} {which}"})

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.record(test, {"outcome": "skipped"})

    def addExpectedFailure(self, test: unittest.TestCase, err: Raised) -> None:
        self.record(test, {"outcome": "skipped"})

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.record(test, {"outcome": "failed", "message": "passed, but was expected to fail"})


def module_name(file: str) -> str:
    return file[: -len(".py")].replace("/", ".")


def load(file: str) -> ModuleType:
    """Imports a test file by its path, so that its name need not be an identifier."""
    name = module_name(file)
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__package__ = import_module(os.path.dirname(file).replace("/", ".")).__name__
        module.__file__ = os.path.abspath(file)
        SourceFileLoader(name, module.__file__).exec_module(module)
    return sys.modules[name]


def flatten(suite: unittest.TestSuite | unittest.TestCase) -> Iterator[unittest.TestCase]:
    if isinstance(suite, unittest.TestSuite):
        for member in suite:
            yield from flatten(member)
    else:
        yield suite


def run(reporter: Reporter) -> None:
    tests: list[unittest.TestCase] = []
    files: dict[int, str] = {}
    for file in reporter.files:
        try:
            found = unittest.TestLoader().loadTestsFromModule(load(file))
        except unittest.SkipTest:
            reporter.start(module_name(file), os.path.basename(file), file, 1)
            reporter.record({"outcome": "skipped"})
            reporter.finish()
        except BaseException as error:
            reporter.load_failed(error)
            # The other files would most likely repeat the error, and the solution's side effects.
            break
        else:
            selected = [test for test in flatten(found) if reporter.selects(test.id())]
            tests += selected
            files.update({id(test): file for test in selected})
    reporter.emit("plan", tests=len(tests))
    unittest.TestSuite(tests).run(Result(reporter, files))


def rehearse() -> None:
    """Runs a suite of Greenroom's own, and reports to nobody."""
    file = os.path.join(os.path.dirname(__file__), "greenroom_rehearsal.py")
    name = module_name(file)
    module = sys.modules[name] = ModuleType(name)
    SourceFileLoader(name, file).exec_module(module)
    with open(os.devnull, "wb") as nowhere:
        run(Reporter([file], nowhere.fileno(), nowhere.fileno()))
    del sys.modules[name]


main(run, rehearse)
