"""Keeps something shown, always in its newest state, without ever holding up the game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.engine.services import Services, Unreachable
from bot.runtime.tracebacks import safe_traceback

log = logging.getLogger(__name__)

_OVERDUE_AFTER = 90


def retry_pause(failures: int, pace: float) -> float:
    """A few quick tries, and then slow ones at any pace."""
    pauses = (*(pause * pace for pause in (1, 2, 5, 15)), 30, 60, 120, 300)
    return pauses[min(failures, len(pauses)) - 1]


class Publisher:
    """Runs `send` after each `request`, one at a time, in a task that ends when it catches up.

    A send that is overdue counts as failed, but the next still waits for it to end. Otherwise the
    older state could arrive last, and stay.
    """

    def __init__(
        self, services: Services, send: Callable[[], Awaitable[None]], tried: Callable[[], None]
    ) -> None:
        self._services, self._send, self._tried = services, send, tried
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.Task[None] | None = None
        self._wanted = self._stopped = self._overdue = False
        self.busy = False
        self.failures = 0
        """In a row."""

    def request(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._wanted = not self._stopped
        if self._wanted and not self.busy:
            self.busy = True
            self._task = asyncio.create_task(self._run())

    def stop(self) -> asyncio.Task[None] | None:
        """Send no more. Returns the task of a send that may be under way."""
        self._stopped = True
        self.request()
        return self._task

    async def _run(self) -> None:
        self._wanted = self._overdue = False
        timer = asyncio.get_running_loop().call_later(_OVERDUE_AFTER, self._note_overdue)
        try:
            await self._send()
            if not self._overdue:
                self.failures = 0
        except Unreachable as error:
            self.failures += 1
            log.warning("%s", error)
        except Exception as error:
            self.failures += 1
            log.error("A table could not be shown: %s", safe_traceback(error))
        finally:
            timer.cancel()
        self.busy = False
        if self._wanted:
            self.request()
        elif self.failures and not self._stopped:
            self._retry = asyncio.create_task(self._try_again())
        self._tried()

    def _note_overdue(self) -> None:
        log.warning("Discord did not answer in time")
        self._overdue = True
        self.failures += 1
        self.request()
        self._tried()

    async def _try_again(self) -> None:
        await self._services.clock.sleep(retry_pause(self.failures, self._services.pace))
        self._retry = None
        self.request()
