"""The time that a table's waits are measured in, which passes only while the bot runs."""

import asyncio

from bot.runtime.clock import Clock

_LATEST_ALARM = 10
"""Seconds. An alarm that is later than this shows that the process was not running."""
_LEAST_STEP = 1


class Uptime:
    """The event loop's time, which no setting of the wall clock moves. Some systems count a
    machine's sleep in it, and all count a stopped process, so those are taken out."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lost = self._ahead = self._last = 0.0
        self._alarm: float | None = None

    def now(self) -> float:
        now = asyncio.get_running_loop().time() - self._lost
        if self._alarm is not None and now > self._alarm + _LATEST_ALARM:
            self._lost, now, self._alarm = self._lost + now - self._last, self._last, None
        self._last = now
        # Following every small difference would make each view's deadlines differ from the last.
        if abs((ahead := self._clock.now() - now) - self._ahead) > _LEAST_STEP:
            self._ahead = ahead
        return now

    def expect(self, alarm: float | None) -> None:
        """If the process is running, it will look at the time again by then."""
        self._alarm = None if alarm is None else max(alarm, self._last)

    def to_wall(self, at: float | None) -> float | None:
        return None if at is None else at + self._ahead

    def from_wall(self, at: float) -> float:
        return at - self._ahead
