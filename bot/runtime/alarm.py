"""One alarm, which can be set again at any moment."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from bot.runtime.clock import Clock


class Alarm:
    def __init__(self, clock: Clock, ring: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._clock = clock
        self._ring = ring
        self._sleeping: asyncio.Task[None] | None = None
        self.ringing: set[asyncio.Task[None]] = set()

    def move_to(self, at: float | None) -> None:
        """By the wall clock."""
        self.ring_in(None if at is None else at - self._clock.now())

    def ring_in(self, seconds: float | None) -> None:
        if self._sleeping:
            self._sleeping.cancel()
        self._sleeping = None if seconds is None else asyncio.create_task(self._sleep(seconds))

    async def _sleep(self, seconds: float) -> None:
        if seconds > 0:
            await self._clock.sleep(seconds)
        # A task of its own, so that setting the alarm again never cancels a commit.
        task = asyncio.create_task(self._ring())
        self.ringing.add(task)
        task.add_done_callback(self.ringing.discard)
