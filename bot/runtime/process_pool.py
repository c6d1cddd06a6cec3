"""Worker processes for long pure work, which in a thread would hold the interpreter.

They are not `multiprocessing`'s, which would run the host's main script again, and outlive a
`kill -9`. These end when their input does.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, cast

from bot.runtime.tracebacks import safe_traceback

T = TypeVar("T")

_MOST_WORKERS = 4
_NICENESS = 10
_LOW_PRIORITY: int = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import do_jobs; do_jobs()"


class WorkFailed(Exception):
    """The message never names a card."""


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"},
            creationflags=_LOW_PRIORITY,
            start_new_session=True,
        )

    def ask(self, job: bytes, timeout: float) -> tuple[Any, str]:
        """The result, or what went wrong in getting it."""
        assert self.process.stdin and self.process.stdout
        watchdog = threading.Timer(timeout, self.process.kill)
        watchdog.start()
        try:
            self.process.stdin.write(job)
            self.process.stdin.flush()
            return cast(tuple[Any, str], pickle.load(self.process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            self.process.kill()
            self.process.wait()
            return None, "Its process ended, or took too long."
        finally:
            watchdog.cancel()

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass


class ProcessPool:
    """A worker starts when it is first needed, and again after it has died."""

    def __init__(self, timeout: float = 20) -> None:
        self._timeout = timeout
        spare_cores = (os.cpu_count() or 1) - 1
        self._threads = ThreadPoolExecutor(max(1, min(_MOST_WORKERS, spare_cores)), "pool")
        self._workers: dict[int, _Worker] = {}
        """By the thread that waits on each."""

    async def __call__(self, work: Callable[..., T], /, *args: Any) -> T:
        job = pickle.dumps((work, args))
        result, fault = await asyncio.get_running_loop().run_in_executor(
            self._threads, self._do, job
        )
        if fault:
            raise WorkFailed(fault)
        return cast(T, result)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._workers.values()):
            worker.process.kill()
        self._threads.shutdown()
        while self._workers:
            self._workers.popitem()[1].close()

    def _do(self, job: bytes) -> tuple[Any, str]:
        thread = threading.get_ident()
        if (worker := self._workers.get(thread)) and worker.process.poll() is not None:
            self._workers.pop(thread).close()
        if thread not in self._workers:
            self._workers[thread] = _Worker()
        return self._workers[thread].ask(job, self._timeout)


def do_jobs() -> None:
    """What a worker's process runs: pickled jobs in, and their results out."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, BrokenPipeError), os.fdopen(sys.stdout.fileno(), "wb") as results:
        while True:
            work, args = pickle.load(sys.stdin.buffer)
            try:
                answer = pickle.dumps((work(*args), ""))
            except Exception as error:
                answer = pickle.dumps((None, safe_traceback(error)))
            results.write(answer)
            results.flush()
