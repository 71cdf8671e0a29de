"""Runs an author's generator or checker for calls mode.

The request is in .greenroom/request.json, and the author's program in .greenroom/program.py. Each
reply is one line on descriptor 3.
"""

from __future__ import annotations

import json
import sys
import traceback
from collections.abc import Iterator
from random import Random
from types import ModuleType
from typing import Any

# The exit status after an exception, which the last reply then describes.
CAUGHT_ERROR = 70


def call_lines(calls: list[tuple[Any, ...]]) -> Iterator[str]:
    for name, *arguments in calls:
        yield f"{name}({json.dumps(arguments, separators=(',', ':'))[1:-1]})"


def replies(program: ModuleType, request: dict[str, Any]) -> Iterator[str]:
    """A generator's cases come as a .calls file. Each name starts with the case's level."""
    function = getattr(program, request["function"], None)
    if request["function"] == "check":
        for question in request["questions"]:
            yield json.dumps(bool(program.check(*question)))
    elif function is None:
        return
    elif request["function"] == "large":
        for level, name, calls in function(Random(request["seed"])):
            yield f"## {level} {name}"
            yield from call_lines(calls)
    elif request.get("text"):
        rng = Random(request["seed"])
        yield from (json.dumps(function(rng, level)) for level in request["arguments"])
    else:
        rng = Random(request["seed"])
        for number, argument in enumerate(request["arguments"]):
            yield f"## 1 case_{number}"
            yield from call_lines(function(rng, argument))


def describe(error: Exception, path: str) -> str:
    """An exception's name and line. Its message could quote a hidden case, so that is left out."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    if isinstance(error, SyntaxError) and error.filename == path:
        lines.append(error.lineno)
    return type(error).__name__ + (f" on line {lines[-1]}" if lines else "")


def main() -> None:
    with open(".greenroom/request.json", encoding="utf-8") as file:
        request = json.load(file)
    program = sys.modules["program"] = ModuleType("program")
    sys.setrecursionlimit(300_000)
    with open(3, "w", encoding="utf-8") as out:
        try:
            with open(".greenroom/program.py", "rb") as source:
                code = compile(source.read(), request["path"], "exec", dont_inherit=True)
            exec(code, vars(program))
            out.writelines(reply + "\n" for reply in replies(program, request))
        except Exception as error:
            out.write(describe(error, request["path"]) + "\n")
            sys.exit(CAUGHT_ERROR)


main()
