"""What the unittest and pytest harnesses share: how a test is reported.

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
from types import SimpleNamespace

from greenroom_forks import retire, serve

REPORT = 3
BOUNDARY = b"\x1e\x1egreenroom\x1e\x1e"
LONGEST_TEXT = 64_000
SHORT_VALUE = 100

Fields = dict[str, object]


class Reporter:
    """Writes events to the report, and marks where each test's output starts and ends."""

    def __init__(self, files: list[str], output: int, report: int) -> None:
        self.files, self.output, self.report = files, output, report
        self.root = os.getcwd() + os.sep
        self.started = 0.0
        self.result: Fields | None = None
        self.troubled = False
        self.failfast = "GREENROOM_FAILFAST" in os.environ
        self.selection = os.environ.get("GREENROOM_SELECT")

    def selects(self, test_id: str) -> bool:
        return self.selection is None or re.search(self.selection, test_id) is not None

    def emit(self, event: str, **fields: object) -> None:
        line = json.dumps({"event": event, **fields}, ensure_ascii=False) + "\n"
        os.write(self.report, line.encode(errors="replace"))

    def start(self, test_id: str, name: str, file: str, line: int) -> None:
        self.result = {"outcome": "passed"}
        os.write(self.output, BOUNDARY)
        self.emit("start", id=test_id, name=name, file=file, line=line)
        self.started = time.perf_counter()

    def record(self, result: Fields) -> None:
        """Keeps the first of a test's worst results; subtests and clean-up can add several."""
        order = ["passed", "skipped", "unfinished"]

        def rank(fields: Fields) -> int:
            outcome = str(fields["outcome"])
            return order.index(outcome) if outcome in order else len(order)

        if self.result is None or rank(result) > rank(self.result):
            self.result = result
        self.troubled |= rank(result) > order.index("skipped")

    def finish(self) -> None:
        seconds = time.perf_counter() - self.started
        os.write(self.output, BOUNDARY)
        self.emit("finish", seconds=seconds, **(self.result or {}))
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
        # A runaway recursion has a thousand frames, which all say the same.
        del frames[60:-40]
        return {**result, "frames": frames}


def shown(value: object, show: Callable[[object], str] = repr) -> str:
    try:
        return show(value)[:LONGEST_TEXT]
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
    if max(map(len, texts)) > SHORT_VALUE:
        try:
            path, actual, expected = first_difference(actual, expected)
        except Exception:
            return found
        if path:
            found["difference"] = {"at": path, "actual": shown(actual), "expected": shown(expected)}
    return found


def first_difference(one: object, other: object) -> tuple[str, object, object]:
    """Descends into two containers to where they first differ."""
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        pairs: list[tuple[object, tuple[object, object]]]
        pairs = list(enumerate(zip(one, other, strict=False)))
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


def work(run: Callable[[Reporter], None]) -> None:
    """Runs the tests in the current folder."""
    # On a crash or a timeout, the stack goes to the report, even from inside a C function.
    faulthandler.enable(REPORT, all_threads=False)
    faulthandler.register(signal.SIGTERM, REPORT, all_threads=False, chain=True)
    os.set_inheritable(REPORT, False)
    # The output is kept apart, since a test may replace or close the usual one.
    reporter = Reporter(os.environ["GREENROOM_FILES"].split("\n"), os.dup(1), REPORT)
    sys.path[0] = os.getcwd()
    folders = dict.fromkeys(os.path.dirname(file) for file in reporter.files)
    sys.path += [reporter.root + folder for folder in folders]
    try:
        run(reporter)
        reporter.emit("end")
    except BaseException as error:
        reporter.emit("problem", **{"kind": "crash", **reporter.describe(error)})


def main(run: Callable[[Reporter], None], rehearse: Callable[[], None] | None = None) -> None:
    # unittest's own diff takes minutes on long lists, and the report has a better one.
    vars(unittest.case)["difflib"] = SimpleNamespace(ndiff=lambda *_: ())
    serving = os.environ.pop("GREENROOM_SERVE", None)
    if serving:
        serve(rehearse)
    work(run)
    if serving:
        retire()
    # Threads that the solution left running must not hold up the result.
    os._exit(0)
