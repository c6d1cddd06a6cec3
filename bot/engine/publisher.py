"""Keeps a table shown, always in its newest state, without ever holding up the game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.engine.clock import Clock
from bot.engine.stage import Unreachable
from bot.engine.timetable import retry_pause

log = logging.getLogger(__name__)


class Publisher:
    """Runs `send` after each `request`, one at a time, in a task that ends when it catches up."""

    def __init__(
        self,
        send: Callable[[], Awaitable[None]],
        tried: Callable[[], None],
        clock: Clock,
        pace: float,
    ) -> None:
        self._send = send
        self._tried = tried
        self._clock = clock
        self._pace = pace
        self._wanted = False
        self._task: asyncio.Task[None] | None = None
        self._resting = False
        self._stopped = False
        self.busy = False
        self.failures = 0
        """In a row."""

    def request(self) -> None:
        if self._stopped:
            return
        self._wanted = True
        if self._resting and self._task:
            self._task.cancel()
        if self._resting or not self.busy:
            self.busy, self._resting = True, False
            self._task = asyncio.create_task(self._run())

    def stop(self) -> asyncio.Task[None] | None:
        """Send no more. Returns the task of a send that is under way."""
        self._stopped = True
        if self._resting and self._task:
            self._task.cancel()
        return self._task

    async def _run(self) -> None:
        while self._wanted and not self._stopped:
            self._wanted = False
            try:
                await self._send()
                self.failures = 0
            except Exception as error:
                self.failures += 1
                if isinstance(error, Unreachable):
                    log.warning("%s", error)
                else:
                    log.exception("A table could not be shown")
            self.busy = self._wanted
            self._tried()
            if not self.busy:
                break
        if self.failures and not self._stopped and self._task is asyncio.current_task():
            self._resting = True
            self._task = asyncio.create_task(self._retry())

    async def _retry(self) -> None:
        await self._clock.sleep(retry_pause(self.failures, self._pace))
        self._resting = False
        self.request()
