"""Worker processes for long pure work, which in a thread would hold the interpreter.

They are not `multiprocessing`'s, which would run the host's main script again, and outlive a
`kill -9`. The event loop talks to them itself: a thread would queue for the interpreter at each
read and write, and leave its worker idle meanwhile.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar, cast

from bot.runtime import worker_process
from bot.runtime.worker_process import LENGTH, framed

T = TypeVar("T")

_Outcome = tuple[Any, str] | None
"""A result and what went wrong in getting it, or None if the job was never begun."""

_NICENESS = 10
_LOW_PRIORITY: int = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
_START = "import sys; sys.path[:] = sys.argv[1:]; from {} import do_jobs; do_jobs({})"


class WorkFailed(Exception):
    """The message never names a card."""


class _Worker(asyncio.SubprocessProtocol):
    _transport: asyncio.SubprocessTransport

    def __init__(self, timeout: float) -> None:
        self._timeout, self._loop = timeout, asyncio.get_running_loop()
        self._received = bytearray()
        self._watchdog: asyncio.TimerHandle | None = None
        self.jobs: deque[asyncio.Future[_Outcome]] = deque()
        """It is working on the first."""
        self.stopped = self.retiring = False
        self.exited = asyncio.Event()

    def ask(self, job: bytes) -> asyncio.Future[_Outcome]:
        self.jobs.append(outcome := self._loop.create_future())
        cast(asyncio.WriteTransport, self._transport.get_pipe_transport(0)).write(job)
        if len(self.jobs) == 1:
            self._time_first_job()
        return outcome

    def stop(self) -> None:
        """Only the job that it was working on fails."""
        if self.stopped:
            return
        self.stopped = True
        if self.jobs:
            self._finish((None, "Its process ended, or took too long."))
        while self.jobs:
            self._finish(None)
        # With its input closed, a worker ends by itself unless it is stuck.
        cast(asyncio.WriteTransport, self._transport.get_pipe_transport(0)).close()

    def retire(self) -> None:
        """It stops once it has done the jobs that it has."""
        self.retiring = True
        if not self.jobs:
            self.stop()

    def kill(self) -> None:
        self.stop()
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.SubprocessTransport, transport)

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        received = self._received
        received += data
        while self.jobs and len(received) >= LENGTH.size:
            end = LENGTH.size + LENGTH.unpack_from(received)[0]
            if len(received) < end:
                return
            self._finish(pickle.loads(received[LENGTH.size : end]))
            del received[:end]

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        # Not when it exits, since results that it had written may still be on their way.
        if fd == 1:
            self.stop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport.close()
        self.exited.set()

    def _finish(self, outcome: _Outcome) -> None:
        if not (job := self.jobs.popleft()).cancelled():
            job.set_result(outcome)
        self._time_first_job()
        if self.retiring and not self.jobs:
            self.stop()

    def _time_first_job(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = self._loop.call_later(self._timeout, self.kill) if self.jobs else None


class ProcessPool:
    """A worker starts when it is first needed, and again after it has died.

    Each is handed up to `backlog` jobs at once, and another starts only when all have that many.
    One core is left to the bot.
    """

    def __init__(
        self,
        timeout: float = 20,
        *,
        most_workers: int = 4,
        backlog: int = 1,
        low_priority: bool = True,
    ) -> None:
        self._timeout, self._backlog, self._low_priority = timeout, backlog, low_priority
        self._most_workers = max(1, min(most_workers, (os.cpu_count() or 1) - 1))
        self._places = asyncio.Semaphore(self._most_workers * backlog)
        self._choosing = asyncio.Lock()
        self._workers: list[_Worker] = []
        self._closed = False

    async def __call__(self, work: Callable[..., T], /, *args: Any) -> T:
        job, outcome = framed((work, args)), None
        async with self._places:
            while outcome is None:
                outcome = await (await self._choose()).ask(job)
        result, fault = outcome
        if fault:
            raise WorkFailed(fault)
        return cast(T, result)

    def replace_workers(self) -> None:
        """So that whatever they hold in memory goes. No job is lost."""
        for worker in self._workers:
            worker.retire()

    async def close(self) -> None:
        self._closed = True
        async with self._choosing:
            for worker in self._workers:
                worker.kill()
            for worker in self._workers:
                await worker.exited.wait()

    async def _choose(self) -> _Worker:
        async with self._choosing:
            if self._closed:
                raise WorkFailed("The bot is stopping.")
            self._workers = [worker for worker in self._workers if not worker.exited.is_set()]
            running = [one for one in self._workers if not (one.stopped or one.retiring)]
            for worker in running:
                if len(worker.jobs) < self._backlog:
                    return worker
            # A job whose caller was cancelled has given up its place, but is still being done.
            if len(running) == self._most_workers:
                return min(running, key=lambda worker: len(worker.jobs))
            self._workers.append(worker := await self._start())
            if worker.stopped:
                raise WorkFailed("Its process ended as it started.")
            return worker

    async def _start(self) -> _Worker:
        start = _START.format(worker_process.__name__, _NICENESS if self._low_priority else 0)
        try:
            _, worker = await asyncio.get_running_loop().subprocess_exec(
                lambda: _Worker(self._timeout),
                *(sys.executable, "-c", start, *sys.path),
                stderr=None,
                env={name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"},
                creationflags=_LOW_PRIORITY if self._low_priority else 0,
                start_new_session=True,
            )
        except OSError as error:
            raise WorkFailed(f"Its process could not start: {error.strerror}") from error
        return worker
