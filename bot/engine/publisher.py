"""Keeps something shown, always in its newest state, without ever holding up the game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.engine.faults import discreet
from bot.engine.house import House
from bot.engine.stage import Unreachable
from bot.engine.timetable import retry_pause

log = logging.getLogger(__name__)

_LONGEST_SEND = 90


class Publisher:
    """Runs `send` after each `request`, one at a time, in a task that ends when it catches up."""

    def __init__(
        self, house: House, send: Callable[[], Awaitable[None]], tried: Callable[[], None]
    ) -> None:
        self._house = house
        self._send = send
        self._tried = tried
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.Task[None] | None = None
        self._wanted = self._stopped = False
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
        self._wanted = False
        try:
            async with asyncio.timeout(_LONGEST_SEND):
                await self._send()
            self.failures = 0
        except (Unreachable, TimeoutError) as error:
            self.failures += 1
            log.warning("%s", str(error) or "Discord did not answer in time")
        except Exception as error:
            self.failures += 1
            log.error("A table could not be shown: %s", discreet(error))
        self.busy = False
        if self._wanted:
            self.request()
        elif self.failures and not self._stopped:
            self._retry = asyncio.create_task(self._try_again())
        self._tried()

    async def _try_again(self) -> None:
        await self._house.clock.sleep(retry_pause(self.failures, self._house.pace))
        self._retry = None
        self.request()
