"""Runs an exercise's checker on one case, which arrives as JSON on standard input.

The checker expects the case in environment variables. The system limits their size when a
program starts, but not afterwards, so they are set from within.

A Kattis output validator is run as a program instead. The arguments of this script are then the
number of words in the validator's command, those words, and the validator's own flags.

Exit status 0 accepts the output, 1 rejects it, and BROKEN says that the checker is at fault.
This must also run on Python 3.8, which a stock Judge0 host has.
"""

from __future__ import annotations

import ast
import base64
import json
import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path
from typing import NoReturn

BROKEN = 70
VALIDATOR_ACCEPTS, VALIDATOR_REJECTS = 42, 43
FILE = "checker.py"
# What reading an output of the wrong shape raises.
READING_ERRORS = (ValueError, LookupError, EOFError, StopIteration)


def check(source: str, output: bytes) -> BaseException | None:
    """Runs the checker with `output` as its standard input, and returns what it raised."""
    with tempfile.TemporaryFile(dir=".") as file:
        file.write(output)
        file.seek(0)
        os.dup2(file.fileno(), 0)
        os.set_inheritable(0, True)
        sys.stdin = open(0, encoding="utf-8", errors="surrogateescape", newline="", closefd=False)
        try:
            exec(compile(source, FILE, "exec"), {"__name__": "__main__"})
        except BaseException as error:
            return error
    return None


def is_verdict(error: BaseException | None) -> bool:
    return error is None or isinstance(error, (SystemExit, AssertionError))


def is_deliberate(source: str, error: BaseException) -> bool:
    """Whether an error comes straight from a `raise` statement of the checker's."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    if place.filename != FILE:
        return False
    statements = ast.walk(ast.parse(source))
    return any(isinstance(it, ast.Raise) and it.lineno == place.lineno for it in statements)


def is_broken(source: str, error: BaseException, answer: bytes) -> bool:
    """Whether an error is the checker's own, and not the result of a malformed output."""
    if isinstance(error, (NameError, ImportError)):
        return True
    if not answer.strip():
        return not isinstance(error, READING_ERRORS) and not is_deliberate(source, error)
    return not is_verdict(check(source, answer))


def give_up(error: BaseException) -> NoReturn:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    line = lines[-1] if lines else getattr(error, "lineno", 1)
    message = " ".join(str(error).split())[:300]
    print(f"\nline {line} raised {type(error).__name__}\n: {message}", file=sys.stderr)
    sys.exit(BROKEN)


def validate(given: bytes, answer: bytes, output: bytes) -> NoReturn:
    """Asks a Kattis output validator, and exits with its verdict."""
    end = 2 + int(sys.argv[1])
    with tempfile.TemporaryDirectory(dir=".") as folder:
        paths = [Path(folder, name) for name in ("input", "answer", "feedback")]
        paths[0].write_bytes(given)
        paths[1].write_bytes(answer)
        paths[2].mkdir()
        command = [*sys.argv[2:end], str(paths[0]), str(paths[1]), f"{paths[2]}/", *sys.argv[end:]]
        ran = subprocess.run(command, input=output, capture_output=True, check=False)
        messages = [file.read_bytes() for file in sorted(paths[2].glob("*message.txt"))]
    if ran.returncode == VALIDATOR_ACCEPTS:
        sys.exit(0)
    if ran.returncode == VALIDATOR_REJECTS:
        sys.stderr.buffer.write(b"".join(messages))
        sys.exit(1)
    last = " ".join(ran.stderr.decode(errors="replace").split())[-300:]
    print(f"\nit exited with {ran.returncode}, and not 42 or 43\n: {last}", file=sys.stderr)
    sys.exit(BROKEN)


def main() -> None:
    case = json.loads(sys.stdin.buffer.read())
    given, answer, output = (base64.b64decode(case[key]) for key in ("input", "expected", "output"))
    if len(sys.argv) > 1:
        validate(given, answer, output)
    os.environb[b"TEST_STDIN"] = given.replace(b"\0", b"")
    os.environb[b"EXPECTED_STDOUT"] = answer.replace(b"\0", b"")
    sys.argv = [FILE]
    error = check(case["checker"], output)
    if error is None:
        return
    if isinstance(error, SystemExit):
        sys.exit(1 if error.code == BROKEN else error.code)
    if not is_verdict(error) and is_broken(case["checker"], error, answer):
        give_up(error)
    sys.exit(f"the checker rejected the output: {error!r}")


main()
