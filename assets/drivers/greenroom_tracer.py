"""Reports each line that a Python solution runs, with its variables. docs/drivers.md has the form.

It never calls the solution's own `__repr__` or properties, which could change what it shows.
"""

from __future__ import annotations

import json
import linecache
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

REPORT = 3
MAX_STEPS = 2000
MAX_VARIABLES = 30
MAX_ITEMS = 24
MAX_ROWS = 15
MAX_DEPTH = 4
MAX_TEXT = 400
# Longer than this on one line, a list or a dict gets a line for each item.
LINE_WIDTH = 60


def fields(value: object) -> dict[str, Any]:
    slots = [name for name in getattr(type(value), "__slots__", ()) if hasattr(value, name)]
    return {name: getattr(value, name) for name in slots} or getattr(value, "__dict__", {})


def joined(parts: Iterable[str], count: int) -> str:
    shown = list(islice(parts, MAX_ITEMS))
    return ", ".join(shown + [f"… {count - len(shown)} more"] * (count > len(shown)))


def label(node: object) -> str:
    """A node by its first field that is not a link."""
    links = ("next", "prev", "left", "right", "parent")
    return next(
        (inline(it, MAX_DEPTH) for name, it in fields(node).items() if name not in links), "·"
    )


def chain(node: object) -> str:
    parts: list[str] = []
    seen = set()
    while node is not None and id(node) not in seen and len(parts) < MAX_ITEMS:
        seen.add(id(node))
        parts.append(label(node))
        node = fields(node).get("next")
    end = "None" if node is None else f"back to {label(node)}" if id(node) in seen else "…"
    return " → ".join([*parts, end])


def tree(root: object) -> list[str]:
    rows: list[str] = []

    def add(node: object, head: str, indent: str) -> None:
        rows.append(head + label(node))
        children = [(side, fields(node).get(side)) for side in ("left", "right")]
        children = [(side, child) for side, child in children if child is not None]
        for index, (side, child) in enumerate(children):
            branch, below = ("└", "  ") if index + 1 == len(children) else ("├", "│ ")
            if len(rows) <= MAX_ROWS:
                add(child, f"{indent}{branch} {side[0].upper()} ", indent + below)

    add(root, "", "")
    return rows


def inline(value: object, depth: int = 0) -> str:
    if isinstance(value, int) and value.bit_length() > MAX_TEXT:
        return f"an int of {value.bit_length()} bits"
    if isinstance(value, (str, bytes)):
        return repr(value[:MAX_TEXT])
    if value is None or isinstance(value, (int, float, range)):
        return repr(value)
    if depth >= MAX_DEPTH:
        return "…"
    if isinstance(value, dict):
        pairs = (f"{inline(key, depth + 1)}: {inline(it, depth + 1)}" for key, it in value.items())
        return "{" + joined(pairs, len(value)) + "}"
    if isinstance(value, (list, deque, tuple, set, frozenset)):
        ends = (
            "[]" if isinstance(value, (list, deque)) else "()" if isinstance(value, tuple) else "{}"
        )
        return ends[0] + joined((inline(it, depth + 1) for it in value), len(value)) + ends[1]
    own, name = fields(value), type(value).__name__
    if "next" in own and depth == 0:
        return chain(value)
    if "next" in own or "left" in own:
        return f"{name}({label(value)})"
    parts = (f"{field}={inline(it, depth + 1)}" for field, it in own.items())
    return f"{name}({joined(parts, len(own))})"


def draw(value: object) -> str:
    text = inline(value)
    is_grid = isinstance(value, list) and len(value) > 1 and isinstance(value[0], list)
    if isinstance(value, dict) and len(text) > LINE_WIDTH:
        rows = [
            f"{inline(key, 1)}: {inline(it, 1)}" for key, it in islice(value.items(), MAX_ROWS + 1)
        ]
    elif isinstance(value, list) and is_grid:
        rows = [inline(row, 1) for row in value[: MAX_ROWS + 1]]
    elif "left" in fields(value) and "right" in fields(value):
        rows = tree(value)
    else:
        rows = [text]
    rows[MAX_ROWS:] = ["…"] * (len(rows) > MAX_ROWS)
    return "\n".join(row[:MAX_TEXT] + "…" * (len(row) > MAX_TEXT) for row in rows)


def variables(frame: FrameType) -> dict[str, str]:
    found = dict(frame.f_locals)
    owner = fields(found.pop("self", None))
    found.update((f"self.{name}", value) for name, value in owner.items())
    data = (
        (name, it) for name, it in found.items() if not (callable(it) or isinstance(it, ModuleType))
    )
    return {name: draw(value) for name, value in islice(data, MAX_VARIABLES)}


class Tracer:
    def __init__(self) -> None:
        self.folder = os.getcwd() + "/"
        self.steps = 0
        # What each running function's variables were at its last step.
        self.stack: list[dict[str, str]] = []

    def enter(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        code = frame.f_code
        is_own = code.co_filename.startswith(self.folder) and "/.greenroom/" not in code.co_filename
        # Comprehensions and lambdas have names in angle brackets.
        if not is_own or code.co_name.startswith("<"):
            return None
        self.stack.append(variables(frame))
        return self.step

    def step(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        if event == "exception" or self.steps >= MAX_STEPS:
            return self.step
        now, path = variables(frame), frame.f_code.co_filename
        before, self.stack[-1] = self.stack[-1], now
        self.steps += 1
        step = {
            "file": path[len(self.folder) :],
            "line": frame.f_lineno,
            "function": frame.f_code.co_name,
            "depth": len(self.stack) - 1,
            "source": linecache.getline(path, frame.f_lineno).strip()[:MAX_TEXT],
            "returned": draw(argument) if event == "return" else None,
            "variables": [
                {"name": name, "value": value, "changed": before.get(name) != value}
                for name, value in now.items()
            ],
            "is_last": self.steps == MAX_STEPS,
        }
        with open(REPORT, "w", encoding="ascii", closefd=False) as report:
            report.write(f"line {json.dumps(step)}\n")
        if event == "return":
            self.stack.pop()
        if self.steps == MAX_STEPS:
            sys.settrace(None)
        return self.step


def start() -> None:
    sys.settrace(Tracer().enter)
