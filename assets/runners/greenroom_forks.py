"""Keeps a warm Python, which forks a fresh worker for each request on standard input.

A request is a JSON line with a folder and environment variables; without a folder it only warms
up. The reply is the worker's wait status and peak memory. The server itself imports standard
modules and compiles sources, but never runs any code of the exercise.
"""

from __future__ import annotations

import gc
import json
import os
import signal
import sys
import warnings
from importlib.machinery import SourceFileLoader
from types import CodeType

GRACE_SECONDS = 0.1
MOST_COMPILED = 32

# By source text, so that an edit can never meet stale code.
compiled: dict[bytes, CodeType] = {}


def prepare(folder: str | None, variables: dict[str, str]) -> None:
    """Does once what every worker would otherwise do for itself."""
    for module in variables["GREENROOM_PRELOAD"].split():
        __import__(module)
    for path in variables["GREENROOM_PRECOMPILE"].splitlines() if folder else []:
        try:
            with open(f"{folder}/{path}", "rb") as file, warnings.catch_warnings():
                source = file.read()
                warnings.simplefilter("error")
                code = compiled.pop(source, None) or compile(source, path, "exec", 0, True)
            compiled[source] = code
        except Exception:
            # Errors and warnings are for the worker to report.
            continue
    for source in list(compiled)[:-MOST_COMPILED]:
        del compiled[source]
    # Frozen objects are not scanned, so workers leave the shared pages untouched.
    gc.freeze()


def relocated(code: CodeType, path: str) -> CodeType:
    constants = (relocated(c, path) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_filename=path, co_consts=tuple(constants))


def load_code(loader: SourceFileLoader, name: str) -> CodeType | None:
    if loader.path.startswith(os.getcwd()):
        code = compiled.get(loader.get_data(loader.path))
        if code is not None:
            return relocated(code, loader.path)
    return super(SourceFileLoader, loader).get_code(name)


class Worker:
    """A forked process that waits for its request. In that process, `pid` is 0."""

    def __init__(self) -> None:
        orders, self.orders = os.pipe()
        self.pid = os.fork()
        if self.pid:
            os.close(orders)
            return
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        os.close(self.orders)
        os.setsid()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        setattr(SourceFileLoader, "get_code", load_code)  # noqa: B010
        with open(orders, "rb") as pipe:
            request = pipe.readline()
        if not request:
            os._exit(0)
        folder, variables = json.loads(request)
        os.chdir(folder)
        os.environ.update(variables)

    def begin(self, request: bytes) -> None:
        with open(self.orders, "wb") as pipe:
            pipe.write(request)

    def send(self, how: signal.Signals) -> None:
        try:
            os.killpg(self.pid, how)
        except OSError:
            # It has not made its group yet, or all of the group is gone.
            pass

    def outcome(self, spared: int) -> bytes:
        """Waits for the worker, and ends whatever it leaves behind."""
        _, status, usage = os.wait4(self.pid, 0)
        self.send(signal.SIGKILL)
        while strays := children() - {spared}:
            for stray in strays:
                os.kill(stray, signal.SIGKILL)
                os.waitpid(stray, 0)
        return b"".join(number.to_bytes(8, sys.byteorder) for number in (status, usage.ru_maxrss))


def children() -> set[int]:
    """On Linux, these include every descendant that has lost its parent."""
    try:
        with open("/proc/thread-self/children", "rb") as listing:
            return set(map(int, listing.read().split()))
    except OSError:
        return set()


def serve() -> None:
    """Returns only in a worker, once that is in its folder."""
    busy: Worker | None = None
    spare: Worker | None = None
    stopping = False

    def stop(*_: object) -> None:
        nonlocal stopping
        if (worker := busy) is None:
            os._exit(0)
        stopping = True
        worker.send(signal.SIGTERM)
        signal.signal(signal.SIGALRM, lambda *_: worker.send(signal.SIGKILL))
        signal.setitimer(signal.ITIMER_REAL, GRACE_SECONDS)

    signal.signal(signal.SIGTERM, stop)
    requests = open(0, "rb", closefd=False)
    while not stopping and (request := requests.readline()):
        folder, variables = json.loads(request)
        if spare is None:
            prepare(folder, dict(variables))
            if not (spare := Worker()).pid:
                return
        if folder is not None:
            busy = spare
            busy.begin(request)
            # The next worker is made while this one runs.
            prepare(folder, dict(variables))
            if not (spare := Worker()).pid:
                return
            outcome, busy = busy.outcome(spare.pid), None
            os.write(0, outcome)
    os._exit(0)
