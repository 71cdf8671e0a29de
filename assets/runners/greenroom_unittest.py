"""Runs unittest suites and reports each test as it ends."""

from __future__ import annotations

import os
import sys
import unittest
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import FunctionType, ModuleType, TracebackType

from greenroom_harness import TYPE_CHECKING, Fields, Reporter, check_async_case, main

if TYPE_CHECKING:
    Raised = tuple[type[BaseException], BaseException, TracebackType] | tuple[None, None, None]

# `inspect.CO_GENERATOR`, without the cost of importing `inspect`.
GENERATOR_FLAG = 0x20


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
        check_async_case(test)

    def stopTest(self, test: unittest.TestCase) -> None:
        if self.reporter.result is not None:
            self.reporter.finish()
        if self.reporter.failfast and self.reporter.any_failed:
            self.stop()

    def record(
        self,
        test: unittest.TestCase,
        result: Fields,
        error: BaseException | None = None,
        label: str = "",
    ) -> None:
        # No test has started when a class or module fixture fails, or, in some Python versions,
        # when a test is skipped.
        outside = self.reporter.result is None
        if outside:
            file = next((f for f in self.reporter.files if module_name(f) in test.id()), "")
            self.reporter.start(test.id(), str(test).partition(" ")[0], file, 1)
        self.reporter.record(result, error, label)
        if outside:
            self.stopTest(test)

    def addError(self, test: unittest.TestCase, err: Raised) -> None:
        if err[1] is not None:
            self.record(test, self.reporter.describe(err[1].with_traceback(err[2])), err[1])

    addFailure = addError

    def addSubTest(
        self, test: unittest.TestCase, subtest: unittest.TestCase, err: Raised | None
    ) -> None:
        if err is not None and err[1] is not None:
            result = self.reporter.describe(err[1].with_traceback(err[2]))
            self.record(test, result, err[1], subtest.id()[len(test.id()) :].strip())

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


def tests_in(module: ModuleType) -> Iterator[unittest.TestCase]:
    """What unittest finds, then the tests in pytest's style, which it would silently ignore."""
    loader = unittest.TestLoader()
    yield from flatten(loader.loadTestsFromModule(module))
    if hasattr(module, "load_tests"):
        return
    for name, value in list(vars(module).items()):
        if not name.startswith(("test", "Test")):
            continue
        if isinstance(value, FunctionType) and value.__module__ == module.__name__:
            if name.startswith("test") and not is_helper(module, name, value):
                yield function_as_test(module, name, value)
        elif isinstance(value, type) and value.__module__ == module.__name__:
            # A base class of a TestCase holds shared tests, which have been found already.
            family = [value, *value.__subclasses__()]
            if not any(issubclass(member, unittest.TestCase) for member in family):
                yield from flatten(loader.loadTestsFromTestCase(class_as_test_case(value)))


def needs_arguments(function: FunctionType) -> bool:
    return function.__code__.co_argcount > len(function.__defaults__ or ())


def is_helper(module: ModuleType, name: str, function: FunctionType) -> bool:
    """Whether a function named like a test cannot run as one, and its file calls it."""
    if not (needs_arguments(function) or function.__code__.co_flags & GENERATOR_FLAG):
        return False
    with open(module.__file__ or "", "rb") as file:
        return file.read().count(f"{name}(".encode()) > 1


def call_hook(hook: Callable[..., object], test: object) -> None:
    """Calls a set-up or tear-down function in pytest's style, which may take the test."""
    if hook.__code__.co_argcount > hasattr(hook, "__self__"):
        hook(test)
    else:
        hook()


def function_as_test(module: ModuleType, name: str, function: FunctionType) -> unittest.TestCase:
    def refuse() -> None:
        raise TypeError(
            f"unittest cannot run {name}, because it takes arguments; "
            'fixtures need framework = "pytest" in exercise.toml'
        )

    body: Callable[[], object] = refuse if needs_arguments(function) else function
    members = {
        "__module__": module.__name__,
        "id": lambda _: f"{module.__name__}.{name}",
        name: staticmethod(body),
    }
    test: unittest.TestCase = type(name, (unittest.TestCase,), members)(name)
    for ours, theirs in ("setUp", "setup_function"), ("tearDown", "teardown_function"):
        if hasattr(module, theirs):
            setattr(test, ours, partial(call_hook, getattr(module, theirs), function))
    return test


def class_as_test_case(plain: type) -> type[unittest.TestCase]:
    def hook(name: str) -> Callable[[unittest.TestCase], None]:
        return lambda case: call_hook(getattr(case, name), getattr(case, case._testMethodName))

    members: dict[str, object] = {
        "__module__": plain.__module__,
        "__init__": unittest.TestCase.__init__,
    }
    for ours, theirs in ("setUp", "setup_method"), ("tearDown", "teardown_method"):
        if hasattr(plain, theirs):
            members[ours] = hook(theirs)
    for ours, theirs in ("setUpClass", "setup_class"), ("tearDownClass", "teardown_class"):
        if hasattr(plain, theirs):
            function = getattr(plain, theirs)
            members[ours] = classmethod(getattr(function, "__func__", function))
    return type(plain.__name__, (plain, unittest.TestCase), members)


def run(reporter: Reporter) -> None:
    tests: list[unittest.TestCase] = []
    files: dict[int, str] = {}
    for file in reporter.files:
        try:
            found = list(tests_in(load(file)))
        except unittest.SkipTest:
            reporter.start(module_name(file), os.path.basename(file), file, 1)
            reporter.record({"outcome": "skipped"})
            reporter.finish()
        except BaseException as error:
            reporter.load_failed(error)
            # Loading more files would import the solution again, and most likely fail again.
            break
        else:
            selected = [test for test in found if reporter.selects(test.id())]
            tests += selected
            files.update({id(test): file for test in selected})
    reporter.emit("plan", tests=len(tests))
    unittest.TestSuite(tests).run(Result(reporter, files))


def warm_up() -> None:
    """Runs a small built-in suite, and discards its report."""
    file = os.path.join(os.path.dirname(__file__), "greenroom_warm_up.py")
    name = module_name(file)
    module = sys.modules[name] = ModuleType(name)
    SourceFileLoader(name, file).exec_module(module)
    with open(os.devnull, "wb") as nowhere:
        run(Reporter([file], nowhere.fileno(), nowhere.fileno()))
    del sys.modules[name]


if __name__ == "__main__":
    main(run, warm_up)
