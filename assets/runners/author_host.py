"""Runs an author's generator or checker for calls mode.

The request is in .greenroom/request.json, and the author's program in .greenroom/program.py. Each
reply is one line on descriptor 3.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from random import Random
from types import ModuleType
from typing import Any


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


def main() -> None:
    with open(".greenroom/request.json", encoding="utf-8") as file:
        request = json.load(file)
    program = sys.modules["program"] = ModuleType("program")
    sys.setrecursionlimit(300_000)
    with open(".greenroom/program.py", "rb") as source:
        exec(compile(source.read(), request["path"], "exec", dont_inherit=True), vars(program))
    with open(3, "w", encoding="utf-8") as out:
        out.writelines(reply + "\n" for reply in replies(program, request))


main()
