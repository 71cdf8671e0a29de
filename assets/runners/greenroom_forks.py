"""A server that forks a new worker for each request, so that no run waits for Python to start.

A request is a JSON line on standard input: the folder to run tests in (or null), how many idle
workers to keep, and environment variables. If it names a folder, the reply is the worker's wait
status and peak memory. The server imports standard modules and compiles sources, but never runs
any code of the exercise.
"""

from __future__ import annotations
import __future__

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
MAX_COMPILED = 32
# Python 3.9 cannot evaluate `int | None`, so there an exercise's annotations are left unevaluated.
COMPILE_FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 10) else 0

# Keyed by source text, so an edited file never gets the code of its old version.
compiled: dict[bytes, CodeType] = {}
# Each preloaded module, with all the modules that its import added to `sys.modules`.
preloaded: dict[str, set[str]] = {}


def preload(names: list[str]) -> None:
    for name in names:
        if name not in preloaded:
            before = set(sys.modules)
            __import__(name)
            # Entries without a spec, such as `typing.io`, are aliases and not importable files.
            added = sys.modules.keys() - before
            preloaded[name] = {new for new in added if getattr(sys.modules[new], "__spec__", None)}


def restart_if_preloads_interfere(script: str) -> None:
    """Replaces this process with a new Python if a preloaded module could change the result.

    That happens in two ways. The module may have the name of one of the exercise's files, which
    could then not be imported. Or it may be a submodule that only an earlier run asked for, so
    that `unittest.mock`, say, works without its import. Removing it from `sys.modules` is not
    enough, because extension modules keep references to what they imported.
    """
    wanted = os.environ.get("GREENROOM_PRELOAD", "").split()
    # This worker may have been forked before the server loaded them.
    preload(wanted)
    paths = os.environ.get("GREENROOM_PRECOMPILE", "").splitlines()
    own = {part for path in paths for part in os.path.splitext(path)[0].split("/")}
    unwanted = [new for name, added in preloaded.items() if name not in wanted for new in added]
    if not any(name in own or "." in name for name in unwanted):
        if all(own.isdisjoint(added) for added in preloaded.values()):
            return
        os.environ["GREENROOM_PRELOAD"] = ""
    os.execv(sys.executable, [sys.executable, "-B", "-u", "-Xutf8", script])


def compile_source(source: bytes, path: str) -> CodeType:
    code: CodeType = compile(source, path, "exec", COMPILE_FLAGS, dont_inherit=True)
    return code


def compile_ahead(folder: str, paths: list[str]) -> dict[bytes, CodeType]:
    """Compiles the files in the server, so that later runs reuse the code of unchanged ones."""
    found = {}
    for path in paths:
        try:
            with open(f"{folder}/{path}", "rb") as file, warnings.catch_warnings():
                source = file.read()
                warnings.simplefilter("error")
                code = compiled.pop(source, None) or compile_source(source, path)
            compiled[source] = found[source] = code
        except Exception:
            # The worker compiles this file itself, and reports the error or warning.
            continue
    for source in list(compiled)[:-MAX_COMPILED]:
        del compiled[source]
    return found


def with_filename(code: CodeType, path: str) -> CodeType:
    constants = (with_filename(c, path) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_filename=path, co_consts=tuple(constants))


def load_code(loader: SourceFileLoader, name: str) -> CodeType | None:
    if loader.path.startswith(os.getcwd()):
        source = loader.get_data(loader.path)
        if source in compiled:
            return with_filename(compiled[source], loader.path)
        if COMPILE_FLAGS:
            return compile_source(source, loader.path)
    return super(SourceFileLoader, loader).get_code(name)


setattr(SourceFileLoader, "get_code", load_code)  # noqa: B010


class Worker:
    """A forked process that waits for its job on a pipe. In that process, `pid` is 0."""

    def __init__(self, others: list[Worker], warm_up: Callable[[], None] | None) -> None:
        # The garbage collector skips frozen objects, so it copies no shared pages in the worker.
        gc.freeze()
        reader, self.job_pipe = os.pipe()
        self.pid = os.fork()
        if self.pid:
            os.close(reader)
            return
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for worker in [self, *others]:
            os.close(worker.job_pipe)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        if warm_up:
            warm_up()
        with open(reader, "rb") as pipe:
            message = pipe.read()
        if not message:
            os._exit(0)
        # The memory limit counts this new session, so idle workers do not add to it.
        os.setsid()
        folder, variables, code = marshal.loads(message)
        compiled.update(code)
        os.chdir(folder)
        os.environ.update(variables)

    def start_job(self, folder: str, variables: dict[str, str]) -> None:
        code = compile_ahead(folder, variables["GREENROOM_PRECOMPILE"].splitlines())
        with open(self.job_pipe, "wb") as pipe:
            pipe.write(marshal.dumps((folder, variables, code)))

    def signal_group(self, how: signal.Signals) -> None:
        try:
            os.killpg(self.pid, how)
        except OSError:
            # The worker has not created its process group yet, or the whole group has exited.
            pass

    def wait_and_reply(self, idle_pids: set[int]) -> None:
        """Waits for the worker, kills the processes that it leaves running, and replies."""
        _, status, usage = os.wait4(self.pid, os.WUNTRACED)
        self.signal_group(signal.SIGKILL)
        while orphans := children() - idle_pids - {self.pid}:
            for orphan in orphans:
                os.kill(orphan, signal.SIGKILL)
                os.waitpid(orphan, 0)
        stopped = os.WIFSTOPPED(status)
        reply = 0 if stopped else status, usage.ru_maxrss
        os.write(0, b"".join(number.to_bytes(8, sys.byteorder) for number in reply))
        if stopped:
            os.waitpid(self.pid, 0)


def stop_if_childless() -> None:
    """Suspends a finished worker. The server sees that sooner than an exit, which frees memory.

    A worker with child processes must exit instead: only then do they become the server's
    children, which it can find and kill.
    """
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        signal.raise_signal(signal.SIGSTOP)


def children() -> set[int]:
    """This process's children. On Linux they include descendants whose parent has exited."""
    try:
        with open("/proc/thread-self/children", "rb") as listing:
            return set(map(int, listing.read().split()))
    except OSError:
        return set()


def serve(warm_up: Callable[[], None] | None) -> None:
    """Answers requests. Returns only in a worker, after it has changed to its job's folder.

    A worker forked while no run is waiting calls `warm_up` first. The page faults that follow a
    fork are a third of a short run, and this way they happen before the run.
    """
    busy: Worker | None = None
    spares: list[Worker] = []
    stopping = False

    def stop(*_: object) -> None:
        nonlocal stopping
        if (worker := busy) is None:
            os._exit(0)
        stopping = True
        worker.signal_group(signal.SIGTERM)
        signal.signal(signal.SIGALRM, lambda *_: worker.signal_group(signal.SIGKILL))
        signal.setitimer(signal.ITIMER_REAL, GRACE_SECONDS)

    def fork_until(count: int, warm_up: Callable[[], None] | None) -> bool:
        """Forks until `count` workers are idle. True in a new worker, false in the server."""
        while len(spares) < count:
            spares.append(Worker(spares, warm_up))
            if not spares[-1].pid:
                return True
        return False

    signal.signal(signal.SIGTERM, stop)
    requests = open(0, "rb", closefd=False)
    while not stopping and (request := requests.readline()):
        folder, wanted, pairs = json.loads(request)
        variables = dict(pairs)
        preload(variables["GREENROOM_PRELOAD"].split())
        if fork_until(1 if folder else wanted, None if folder else warm_up):
            return
        if folder:
            busy = spares.pop(0)
            busy.start_job(folder, variables)
            # The next worker is forked while this one runs.
            if fork_until(wanted, None):
                return
            busy.wait_and_reply({spare.pid for spare in spares})
            busy = None
    os._exit(0)
