"""Makes the calls of each case on a Python solution. docs/drivers.md describes the protocol."""

from __future__ import annotations

import builtins
import faulthandler
import json
import os
import signal
import sys
from importlib.machinery import SourceFileLoader
from time import perf_counter_ns
from types import ModuleType

from greenroom_forks import restart_if_preloads_interfere, serve, stop_if_childless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Json = dict[str, Any]

REPORT = 3
BOUNDARY = b"\x1e\x1f"
RECURSION_LIMIT = 300_000
TRACER = ".greenroom/tracer.source"
MAX_FRAMES = 20
MAX_DEPTH = 30
# Practice sites import all of these for a solution.
SITE_MODULES = "string re datetime collections heapq bisect copy math random statistics itertools \
functools operator io sys json builtins typing"


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class UnwritableError(Exception):
    """A result has no JSON form. The message says what it is."""


def report(line: str) -> None:
    """Ends the prints of one call, and then writes a line of the protocol."""
    try:
        sys.stdout.flush()
        os.write(1, BOUNDARY)
    except (AttributeError, OSError, ValueError):
        # The solution has closed or replaced its output.
        pass
    data = (line + "\n").encode()
    while data:
        data = data[os.write(REPORT, data) :]


def describe(error: BaseException) -> Json:
    frames: list[tuple[str, int, str]] = []
    folder, entry = os.getcwd() + "/", error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        frame = (code.co_filename, entry.tb_lineno, code.co_name)
        if frame not in frames[-2:]:
            frames.append(frame)
        entry = entry.tb_next
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno or 1, ""))
    del frames[MAX_FRAMES:-MAX_FRAMES]
    text = error.msg if isinstance(error, SyntaxError) else str(error)[:2000]
    return {
        "message": f"{type(error).__name__}: {text}" if text else type(error).__name__,
        "frames": [(file.removeprefix(folder), line, name) for file, line, name in frames],
        "syntax": isinstance(error, SyntaxError),
    }


def build(kind: str, value: Any, module: ModuleType) -> Any:
    """Makes the nodes that a value of this type stands for."""
    if "Node" not in kind or value is None:
        return value
    if kind.startswith("list["):
        return [build(kind[len("list[") :], item, module) for item in value]
    if kind.startswith("dict["):
        return {key: build(kind[len("dict[str, ") :], item, module) for key, item in value.items()}
    if kind.startswith("ListNode"):
        make, head = getattr(module, "ListNode", ListNode), None
        for item in reversed(value):
            node = make(item)
            node.next, head = head, node
        return head
    make = getattr(module, "TreeNode", TreeNode)
    nodes = [None if item is None else make(item) for item in value]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def flatten_list(node: Any) -> list[object]:
    values, seen = [], set()
    while node is not None:
        if id(node) in seen:
            raise UnwritableError("a linked list with a cycle")
        seen.add(id(node))
        values.append(node.val)
        node = node.next
    return values


def flatten_tree(root: Any) -> list[object]:
    nodes, seen = [root], set()
    for node in nodes:
        if node is not None:
            if id(node) in seen:
                raise UnwritableError("a tree with a cycle, or with one node in two places")
            seen.add(id(node))
            nodes += (node.left, node.right)
    return [None if node is None else node.val for node in nodes]


def as_json(value: object) -> object:
    """What `json` cannot write by itself."""
    if hasattr(value, "val") and hasattr(value, "next"):
        return flatten_list(value)
    if hasattr(value, "val") and hasattr(value, "left"):
        return flatten_tree(value)
    name = type(value).__name__
    if isinstance(value, (set, frozenset)):
        raise UnwritableError(f"a {name}, {repr(value)[:200]}")
    raise UnwritableError(f"a value of type {name}")


def check_keys(value: object, depth: int = 0) -> None:
    """`json` would turn the key 7 into "7", and so hide a wrong type."""
    if depth > MAX_DEPTH:
        raise UnwritableError("a value that is nested too deeply, or holds itself")
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise UnwritableError(f"a dict with the key {key!r}, which is not a string")
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        for item in value:
            check_keys(item, depth + 1)


encode = json.JSONEncoder(separators=(",", ":"), default=as_json).encode


def answer(value: object, kind: str | None, nanos: int) -> str:
    if kind is None:
        return f"= {nanos} null"
    try:
        if "dict[" in kind:
            check_keys(value)
        return f"= {nanos} {encode(value)}"
    except UnwritableError as error:
        return f"~ {nanos} {encode(str(error))}"
    except (AttributeError, RecursionError, TypeError, ValueError) as error:
        return f"~ {nanos} {encode(f'a value that cannot be written down: {error}')}"


def find(owner: object, method: Json) -> Callable[..., object] | None:
    for name in method["names"]:
        found: Callable[..., object] | None = getattr(owner, name, None)
        if found is not None:
            return found
    return None


def run_case(calls: list[list[Any]], module: ModuleType, interface: Json) -> None:
    owner: object = module
    report("case")
    for index, *arguments in calls:
        method = interface["new"] if index < 0 else interface["methods"][index]
        try:
            # `Solution` comes first, as the module may have imported a `search` or a `merge`.
            if owner is module and not interface["class"]:
                holder = getattr(module, "Solution", None)
                if holder and (find(holder, method) or not find(module, method)):
                    owner = holder()
            function = getattr(module, interface["class"]) if index < 0 else find(owner, method)
            if function is None:
                message = f"not implemented: add `{method['signature']}`"
                return report("? " + encode({"message": message}))
            kinds = method["parameters"]
            arguments = [build(kinds[at], value, module) for at, value in enumerate(arguments)]
        except BaseException as error:
            return report("! " + encode(describe(error)))
        try:
            started = perf_counter_ns()
            result = function(*arguments)
            nanos = perf_counter_ns() - started
        except BaseException as error:
            described = describe(error)
            # With no frame but this one, the call itself was refused.
            if isinstance(error, TypeError) and len(described["frames"]) == 1:
                described["message"] += f"\nthe signature should be `{method['signature']}`"
            sign = "? " if isinstance(error, NotImplementedError) else "! "
            return report(sign + encode(described))
        if index < 0:
            owner = result
        elif method["changes"] is not None:
            result = arguments[method["changes"]]
        report(answer(result, method["result"], nanos))


def load(interface: Json) -> ModuleType:
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = os.path.abspath(interface["entry"])
    sys.path[0] = os.path.dirname(module.__file__)
    vars(builtins).update(ListNode=ListNode, TreeNode=TreeNode)
    if os.environ.get("GREENROOM_SITE"):
        for name in SITE_MODULES.split():
            exec(f"from {name} import *", vars(module))
        exec("import " + ", ".join(SITE_MODULES.split()), vars(module))
    SourceFileLoader("solution", module.__file__).exec_module(module)
    return module


def run_cases() -> None:
    with open(".greenroom/interface.json", "rb") as file:
        interface = json.load(file)
    with open(".greenroom/calls.jsonl", "rb") as cases:
        try:
            module = load(interface)
        except BaseException as error:
            return report("load " + encode(describe(error)))
        if interface["class"] and not hasattr(module, interface["class"]):
            message = f"the solution has no class of that name: add `{interface['declaration']}`"
            return report("load " + encode({"message": message}))
        if os.path.exists(TRACER):
            tracer = ModuleType("tracer")
            SourceFileLoader("tracer", TRACER).exec_module(tracer)
            tracer.start()
        for line in cases:
            run_case(json.loads(line), module, interface)
    report("end")


def main() -> None:
    script = os.path.abspath(sys.argv[0])
    serving = os.environ.pop("GREENROOM_SERVE", None)
    if serving:
        serve(None)
    restart_if_preloads_interfere(script)
    # `multiprocessing` would import this file in each process that it spawns.
    del sys.modules["__main__"].__file__
    # A crash or a time limit then reports where the solution was.
    faulthandler.enable(REPORT, all_threads=False)
    faulthandler.register(signal.SIGTERM, REPORT, all_threads=False, chain=True)
    sys.setrecursionlimit(RECURSION_LIMIT)
    run_cases()
    if serving:
        stop_if_childless()
    # Threads that the solution left running must not delay the result.
    os._exit(0)


if __name__ == "__main__":
    main()
