"""Keeps a warm Python, which gives each request on standard input a fresh worker.

A request is a JSON line: a folder or null, how many workers to have ready, and environment
variables. The reply, if there was a folder, is the worker's wait status and peak memory. The server
itself imports standard modules and compiles sources, but never runs any code of the exercise.
"""

from __future__ import annotations

import gc
import json
import marshal
import os
import signal
import sys
import warnings
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import CodeType

GRACE_SECONDS = 0.1
MOST_COMPILED = 32

# By source text, so that an edit can never meet stale code.
compiled: dict[bytes, CodeType] = {}


def compile_ahead(folder: str, paths: list[str]) -> dict[bytes, CodeType]:
    """Compiles once what every worker would otherwise compile for itself."""
    found = {}
    for path in paths:
        try:
            with open(f"{folder}/{path}", "rb") as file, warnings.catch_warnings():
                source = file.read()
                warnings.simplefilter("error")
                code = compiled.pop(source, None) or compile(source, path, "exec", 0, True)
            compiled[source] = found[source] = code
        except Exception:
            # Errors and warnings are for the worker to report.
            continue
    for source in list(compiled)[:-MOST_COMPILED]:
        del compiled[source]
    return found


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
    """A forked process that waits for its orders. In that process, `pid` is 0."""

    def __init__(self, others: list[Worker], rehearse: Callable[[], None] | None) -> None:
        # Frozen objects are not scanned, so workers leave the shared pages untouched.
        gc.freeze()
        orders, self.orders = os.pipe()
        self.pid = os.fork()
        if self.pid:
            os.close(orders)
            return
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for worker in [self, *others]:
            os.close(worker.orders)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        setattr(SourceFileLoader, "get_code", load_code)  # noqa: B010
        if rehearse:
            rehearse()
        with open(orders, "rb") as pipe:
            message = pipe.read()
        if not message:
            os._exit(0)
        # Until now it was in the server's session, and so not counted as the solution's memory.
        os.setsid()
        folder, variables, code = marshal.loads(message)
        compiled.update(code)
        os.chdir(folder)
        os.environ.update(variables)

    def begin(self, folder: str, variables: dict[str, str]) -> None:
        code = compile_ahead(folder, variables["GREENROOM_PRECOMPILE"].splitlines())
        with open(self.orders, "wb") as pipe:
            pipe.write(marshal.dumps((folder, variables, code)))

    def send(self, how: signal.Signals) -> None:
        try:
            os.killpg(self.pid, how)
        except OSError:
            # It has not made its group yet, or all of the group is gone.
            pass

    def conclude(self, spared: set[int]) -> None:
        """Waits for the worker, ends whatever it leaves behind, and replies."""
        _, status, usage = os.wait4(self.pid, os.WUNTRACED)
        self.send(signal.SIGKILL)
        while strays := children() - spared - {self.pid}:
            for stray in strays:
                os.kill(stray, signal.SIGKILL)
                os.waitpid(stray, 0)
        retired = os.WIFSTOPPED(status)
        reply = 0 if retired else status, usage.ru_maxrss
        os.write(0, b"".join(number.to_bytes(8, sys.byteorder) for number in reply))
        if retired:
            os.waitpid(self.pid, 0)


def retire() -> None:
    """Stops a worker that has finished, so that the reply need not wait for its memory to be freed.

    One with children of its own must exit, since only then can the server find them.
    """
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        signal.raise_signal(signal.SIGSTOP)


def children() -> set[int]:
    """On Linux, these include every descendant that has lost its parent."""
    try:
        with open("/proc/thread-self/children", "rb") as listing:
            return set(map(int, listing.read().split()))
    except OSError:
        return set()


def serve(rehearse: Callable[[], None] | None) -> None:
    """Returns only in a worker, once that is in its folder.

    A worker that has time calls `rehearse` while it waits. That takes the page faults of a fresh
    fork, which are a third of a short run, before the user asks for the run.
    """
    busy: Worker | None = None
    spares: list[Worker] = []
    stopping = False

    def stop(*_: object) -> None:
        nonlocal stopping
        if (worker := busy) is None:
            os._exit(0)
        stopping = True
        worker.send(signal.SIGTERM)
        signal.signal(signal.SIGALRM, lambda *_: worker.send(signal.SIGKILL))
        signal.setitimer(signal.ITIMER_REAL, GRACE_SECONDS)

    def fork_until(count: int, rehearse: Callable[[], None] | None) -> bool:
        """Whether this is one of the new workers."""
        while len(spares) < count:
            spares.append(Worker(spares, rehearse))
            if not spares[-1].pid:
                return True
        return False

    signal.signal(signal.SIGTERM, stop)
    requests = open(0, "rb", closefd=False)
    while not stopping and (request := requests.readline()):
        folder, wanted, pairs = json.loads(request)
        variables = dict(pairs)
        for module in variables["GREENROOM_PRELOAD"].split():
            __import__(module)
        if fork_until(1 if folder else wanted, None if folder else rehearse):
            return
        if folder:
            busy = spares.pop(0)
            busy.begin(folder, variables)
            # The next worker is made while this one runs.
            if fork_until(wanted, None):
                return
            busy.conclude({spare.pid for spare in spares})
            busy = None
    os._exit(0)
