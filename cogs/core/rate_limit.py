"""How much one member may ask, so that their flood slows nobody else."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.runtime.clock import Clock

_MOST_AT_ONCE = 4
_MOST_IN_A_WINDOW = 30
_WINDOW = 10
"""Seconds. Three taps a second, as in stepping through a hand, are just within the limit."""


class RateLimit:
    def __init__(self, clock: Clock, pace: float) -> None:
        self._clock, self._window = clock, _WINDOW * pace
        self._window_ends = 0.0
        self._asked: Counter[int] = Counter()
        self._waiting: Counter[int] = Counter()

    @contextmanager
    def entering(self, user: int) -> Iterator[bool]:
        """Whether this request is within the member's share. It is under way until the exit."""
        now = self._clock.now()
        if not now < self._window_ends <= now + self._window:
            self._asked.clear()
            self._window_ends = now + self._window
        self._asked[user] += 1
        self._waiting[user] += 1
        try:
            yield self._waiting[user] <= _MOST_AT_ONCE and self._asked[user] <= _MOST_IN_A_WINDOW
        finally:
            self._waiting[user] -= 1
            if not self._waiting[user]:
                del self._waiting[user]
