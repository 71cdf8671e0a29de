"""Start-up and reporting, shared by the unittest and pytest harnesses.

The report's format is described in docs/languages.md.
"""

from __future__ import annotations

import faulthandler
import json
import os
import re
import signal
import sys
import time
import unittest.case
from collections.abc import Callable
from types import AsyncGeneratorType, CodeType, CoroutineType, GeneratorType, SimpleNamespace

from greenroom_forks import restart_if_preloads_interfere, serve, stop_if_childless

REPORT = 3
BOUNDARY = b"\x1e\x1egreenroom\x1e\x1e"
MAX_TEXT_CHARS = 64_000
SHORT_VALUE_CHARS = 100
MAX_MESSAGE_LINES = 40
MAX_LISTED_FAILURES = 20
MAX_EARLIER_LINES = 12
# Failures and errors rank above all of these.
OUTCOME_RANKS = {"passed": 0, "skipped": 1, "unfinished": 2}
GENERATOR_TEST = "this test contains `yield`, so calling it runs none of its code"

# Importing `typing` for this constant would slow the start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast

    Fields = dict[str, object]
else:
    Fields = dict


class NeverRaised(BaseException):
    """Replaces KeyboardInterrupt in a framework's module, to disable its handler for that.

    Greenroom cancels a run with SIGTERM, so a KeyboardInterrupt comes from the code under test,
    and must fail one test like any other exception.
    """


class Reporter:
    """Writes events to the report, and marks where each test's output starts and ends."""

    def __init__(self, files: list[str], output: int, report: int) -> None:
        self.files, self.output, self.report = files, output, report
        self.root = os.getcwd() + os.sep
        self.started = 0.0
        self.result: Fields | None = None
        self.failures: list[str] = []
        self.earlier: list[str] = []
        self.earlier_calls = EarlierCalls(self.root)
        self.any_failed = False
        self.failfast = "GREENROOM_FAILFAST" in os.environ
        self.selection = os.environ.get("GREENROOM_SELECT")

    def selects(self, test_id: str) -> bool:
        return self.selection is None or re.search(self.selection, test_id) is not None

    def emit(self, event: str, **fields: object) -> None:
        line = json.dumps({"event": event, **fields}, ensure_ascii=False) + "\n"
        os.write(self.report, line.encode(errors="replace"))

    def start(self, test_id: str, name: str, file: str, line: int) -> None:
        self.result = {"outcome": "passed"}
        self.failures, self.earlier = [], []
        os.write(self.output, BOUNDARY)
        self.emit("start", id=test_id, name=name, file=file, line=line)
        self.started = time.perf_counter()

    def record(self, result: Fields, error: BaseException | None = None, label: str = "") -> None:
        """Adds a result to the running test. Subtests and clean-up can give one test several.

        The first result of the highest rank is reported in full, and other failures get a line.
        `label` names the subtest.
        """
        summary, newline, rest = str(result.get("message", "")).partition("\n")
        if label:
            summary = f"{summary} {label}"
            result = {**result, "message": summary + newline + rest}
        failed = result["outcome"] not in OUTCOME_RANKS
        if failed:
            self.failures.append(summary)
        if self.result is None or rank(result) > rank(self.result):
            self.result = result
            self.earlier = self.earlier_calls.before(error) if failed and error else []
        self.any_failed |= rank(result) > OUTCOME_RANKS["skipped"]

    def finish(self) -> None:
        seconds = time.perf_counter() - self.started
        os.write(self.output, BOUNDARY)
        result = self.result or {}
        notes = self.failures[1:MAX_LISTED_FAILURES]
        if len(self.failures) > MAX_LISTED_FAILURES:
            notes.append(f"… and {len(self.failures) - MAX_LISTED_FAILURES} more failures")
        if self.earlier:
            notes += ["earlier calls:", *(f"  {line}" for line in self.earlier)]
        if notes:
            message = str(result["message"]).rstrip().split("\n")
            # Greenroom cuts a long message at its end, where the notes are.
            room = max(1, MAX_MESSAGE_LINES - len(notes) - 1)
            message[room:] = ["…"] if len(message) > room else []
            result["message"] = "\n".join(message + notes)
        self.emit("finish", seconds=seconds, **result)
        self.result = None

    def load_failed(self, error: BaseException) -> None:
        kind = "compile" if isinstance(error, SyntaxError) else "import"
        self.emit("problem", **{"kind": kind, **self.describe(error)})

    def describe(self, error: BaseException) -> Fields:
        """An exception as a result: its outcome, message, frames and compared values."""
        frames: list[list[object]] = []
        compared: Fields = {}
        trace = error.__traceback__
        while trace is not None:
            frame = trace.tb_frame
            code = frame.f_code
            if "__unittest" not in frame.f_globals:
                frames.append([code.co_filename, trace.tb_lineno or 0, code.co_name])
            elif not compared and isinstance(error, AssertionError):
                compared = unittest_operands(code.co_name, frame.f_locals)
            trace = trace.tb_next

        name, text = type(error).__name__, shown(error, str)
        result: Fields = {"outcome": "error", "message": f"{name}: {text}" if text else name}
        if isinstance(error, AssertionError):
            message = text.partition("\n")[0] if compared else text or name
            result = {"outcome": "failed", "message": message, **compared}
        elif isinstance(error, NotImplementedError):
            result["outcome"] = "unfinished"
        elif isinstance(error, MemoryError):
            result["kind"] = "memory"
        elif isinstance(error, SystemExit):
            result["kind"] = "early_exit"
            result["message"] = f"the code called exit({text}) before the tests had ended"
        elif isinstance(error, SyntaxError):
            frames.append([error.filename or "", error.lineno or 0, ""])
            result["message"] = f"{name}: {error.msg}"
        # Endless recursion gives a thousand repeated frames; keep both ends.
        del frames[60:-40]
        return {**result, "frames": frames}


def rank(result: Fields) -> int:
    return OUTCOME_RANKS.get(str(result["outcome"]), len(OUTCOME_RANKS))


class EarlierCalls:
    """Finds what a failing test did with the solution's objects before the failing statement.

    It reads the test's source after the failure, so passing tests are not slowed or traced.
    """

    def __init__(self, root: str) -> None:
        self.root, self.tests = root, root + "tests" + os.sep
        # By file: its lines, and its functions.
        self.parsed: dict[str, tuple[list[bytes], list[ast.FunctionDef | ast.AsyncFunctionDef]]]
        self.parsed = {}
        # For the current failure: the variables that hold such objects, and the file being read.
        self.names: set[str] = set()
        self.source: list[bytes] = []

    def before(self, error: BaseException) -> list[str]:
        try:
            lines = self.find(error)
        except Exception:
            # The test may have changed its own file, or replaced a function that is used here.
            return []
        if len(lines) == 1 and re.fullmatch(r"[\w.]+ = [\w.]+\(\)", lines[0]):
            # The object was only created.
            return []
        omitted = len(lines) - MAX_EARLIER_LINES
        return [f"… {omitted} more", *lines[omitted:]] if omitted > 0 else lines

    def find(self, error: BaseException) -> list[str]:
        trace = error.__traceback__
        while trace is not None and not self.is_test(trace.tb_frame.f_code):
            trace = trace.tb_next
        if trace is None:
            return []
        variables = dict(trace.tb_frame.f_locals)
        case = variables.pop("self", None)
        variables.update({f"self.{name}": v for name, v in getattr(case, "__dict__", {}).items()})
        self.names = {name for name, value in variables.items() if self.is_from_solution(value)}
        if not self.names:
            return []
        method = getattr(case, "setup_method", None) or getattr(case, "setUp", None)
        set_up = getattr(method, "__code__", None)
        lines = []
        if set_up is not None and set_up.co_filename.startswith(self.tests):
            lines = self.in_function(set_up, sys.maxsize)
        return lines + self.in_function(trace.tb_frame.f_code, trace.tb_lineno)

    def is_test(self, code: CodeType) -> bool:
        return code.co_name.startswith("test") and code.co_filename.startswith(self.tests)

    def is_from_solution(self, value: object) -> bool:
        modules = (sys.modules.get(base.__module__) for base in type(value).__mro__)
        files = (getattr(module, "__file__", None) or "" for module in modules)
        return any(file.startswith(self.root) and not file.startswith(self.tests) for file in files)

    def in_function(self, code: CodeType, failing_line: int) -> list[str]:
        import ast

        if code.co_filename not in self.parsed:
            with open(code.co_filename, "rb") as file:
                source = file.read()
            kinds = ast.FunctionDef, ast.AsyncFunctionDef
            module = ast.parse(source).body
            members = [n for node in module if isinstance(node, ast.ClassDef) for n in node.body]
            functions = [node for node in module + members if isinstance(node, kinds)]
            self.parsed[code.co_filename] = source.splitlines(), functions
        self.source, functions = self.parsed[code.co_filename]
        for function in functions:
            first_line = min([function.lineno, *(node.lineno for node in function.decorator_list)])
            if first_line == code.co_firstlineno:
                return self.in_block(function.body, failing_line)
        return []

    def in_block(self, statements: list[ast.stmt], failing_line: int) -> list[str]:
        import ast

        lines = []
        for statement in statements:
            if statement.lineno > failing_line:
                break
            body = getattr(statement, "body", [])
            header = self.source[statement.lineno - 1].decode().strip()
            has_ended = (statement.end_lineno or 0) < failing_line
            if body and (not has_ended or isinstance(statement, (ast.For, ast.While, ast.With))):
                # In an `else` or `except` part, the statements of the first part may not have run.
                if has_ended or failing_line <= body[-1].end_lineno:
                    inner = self.in_block(body, failing_line)
                    if body[0].lineno > statement.lineno and inner:
                        inner = [header, *(f"    {line}" for line in inner)]
                    lines += [header] if inner and body[0].lineno == statement.lineno else inner
            elif has_ended and self.mentions_object(statement):
                if body:
                    own = self.source[statement.lineno - 1 : statement.end_lineno]
                    lines += [line[statement.col_offset :].decode() for line in own]
                elif header.startswith(("assert", "self.assert")):
                    lines += self.calls_in(statement)
                else:
                    lines.append(self.text(statement))
        return lines

    def calls_in(self, node: ast.AST) -> list[str]:
        """The calls on the objects in an assertion, without the assertion around them."""
        import ast

        if isinstance(node, ast.Call) and not self.text(node).startswith("self.assert"):
            passes_object = any(self.text(argument) in self.names for argument in node.args)
            if passes_object or self.mentions_object(node.func):
                return [self.text(node)]
        return [call for child in ast.iter_child_nodes(node) for call in self.calls_in(child)]

    def mentions_object(self, node: ast.AST) -> bool:
        import ast

        variables = (n for n in ast.walk(node) if isinstance(n, (ast.Name, ast.Attribute)))
        return any(self.text(variable) in self.names for variable in variables)

    def text(self, node: ast.stmt | ast.expr) -> str:
        """The node's source, on one line."""
        lines = self.source[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return " ".join(line.decode().strip() for line in lines)


def shown(value: object, show: Callable[[object], str] = repr) -> str:
    try:
        return show(value)[:MAX_TEXT_CHARS]
    except Exception:
        return f"<{type(value).__name__} that cannot be shown>"


def unittest_operands(method: str, names: dict[str, object]) -> Fields:
    """The values that one of unittest's assertions was given, read from its frame."""
    constants = {"assertTrue": True, "assertFalse": False, "assertIsNone": None}
    values = [value for name, value in names.items() if name not in ("self", "msg")]
    if method in constants:
        found = comparison(values[0], constants[method])
    elif re.fullmatch(r"assert(Is|(List|Tuple|Dict|Set|Sequence|MultiLine)?Equal)", method):
        found = comparison(values[0], values[1])
    else:
        return {}
    return {**found, "message": shown(names["msg"], str)} if names.get("msg") else found


def comparison(actual: object, expected: object) -> Fields:
    texts = shown(actual), shown(expected)
    found: Fields = {"actual": texts[0], "expected": texts[1], "either_order": True}
    if max(map(len, texts)) > SHORT_VALUE_CHARS:
        try:
            path, actual, expected = first_difference(actual, expected)
        except Exception:
            return found
        if path:
            found["difference"] = {"at": path, "actual": shown(actual), "expected": shown(expected)}
    return found


def first_difference(one: object, other: object) -> tuple[str, object, object]:
    """The path to where two nested containers first differ, and their values there."""
    if isinstance(one, (list, tuple)) and isinstance(other, (list, tuple)):
        pairs: list[tuple[object, tuple[object, object]]]
        pairs = list(enumerate(zip(one, other)))
        common = len(pairs)
        rest = f"[{common}:]", one[common:], other[common:]
        ending: tuple[str, object, object] = rest if len(one) != len(other) else ("", one, other)
    elif isinstance(one, dict) and isinstance(other, dict):
        pairs = [(key, (one[key], other[key])) for key in one if key in other]
        ending = (
            " (keys on one side only)",
            {key: one[key] for key in one if key not in other},
            {key: other[key] for key in other if key not in one},
        )
    else:
        return "", one, other
    for key, (left, right) in pairs:
        if left != right:
            path, left, right = first_difference(left, right)
            return f"[{key!r}]{path}", left, right
    return ending


def call_test(test: Callable[[], object]) -> None:
    """Calls a test. One that is `async` or a generator would otherwise pass without running."""
    returned = test()
    if isinstance(returned, CoroutineType):
        import asyncio

        asyncio.run(returned)
    elif isinstance(returned, (GeneratorType, AsyncGeneratorType)):
        raise TypeError(GENERATOR_TEST)


def check_async_case(case: object) -> None:
    """Makes a generator test fail in an IsolatedAsyncioTestCase, which bypasses `call_test`."""
    if hasattr(case, "asyncSetUp"):
        import inspect

        method = getattr(case, getattr(case, "_testMethodName", ""), None)
        if inspect.isgeneratorfunction(method) or inspect.isasyncgenfunction(method):
            vars(case)["_callTestMethod"] = call_test


def patch_unittest() -> None:
    """Applies under pytest too, which leaves the running of a TestCase to unittest."""
    # unittest's own diff takes minutes on long lists, and the report has a better one.
    vars(unittest.case)["difflib"] = SimpleNamespace(ndiff=lambda *_: ())
    vars(unittest.case)["KeyboardInterrupt"] = NeverRaised
    setattr(unittest.TestCase, "_callTestMethod", staticmethod(call_test))  # noqa: B010


def run_tests(run: Callable[[Reporter], None]) -> None:
    """Runs the tests in the current folder."""
    # On a crash or a timeout, the stack goes to the report, even from inside a C function.
    faulthandler.enable(REPORT, all_threads=False)
    faulthandler.register(signal.SIGTERM, REPORT, all_threads=False, chain=True)
    os.set_inheritable(REPORT, False)
    # The reporter gets a copy of standard output, since a test may replace or close the original.
    reporter = Reporter(os.environ["GREENROOM_FILES"].split("\n"), os.dup(1), REPORT)
    sys.path[0] = os.getcwd()
    folders = dict.fromkeys(os.path.dirname(file) for file in reporter.files)
    sys.path += [reporter.root + folder for folder in folders]
    try:
        run(reporter)
        reporter.emit("end")
    except BaseException as error:
        reporter.emit("problem", **{"kind": "crash", **reporter.describe(error)})


def main(run: Callable[[Reporter], None], warm_up: Callable[[], None] | None = None) -> None:
    patch_unittest()
    script = os.path.abspath(sys.argv[0])
    serving = os.environ.pop("GREENROOM_SERVE", None)
    if serving:
        serve(warm_up)
    restart_if_preloads_interfere(script)
    # `multiprocessing` would import this file in each process that it spawns, and fail: the
    # harness's folder is not on the tests' import path.
    del sys.modules["__main__"].__file__
    run_tests(run)
    if serving:
        stop_if_childless()
    # Threads that the solution left running must not delay the result.
    os._exit(0)
