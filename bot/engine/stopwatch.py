"""A table's own time, which passes only while its players could be playing."""


class Stopwatch:
    def __init__(self, elapsed: float) -> None:
        self._elapsed = elapsed
        self._zero: float | None = None
        """While it runs, when it would have read nothing."""

    def run(self, running: bool, now: float) -> None:
        if running and self._zero is None:
            self._zero = now - self._elapsed
        elif not running:
            self._elapsed, self._zero = self.reading(now), None

    def reading(self, now: float) -> float:
        return self._elapsed if self._zero is None else now - self._zero

    def when(self, reading: float) -> float | None:
        """None while it is stopped."""
        return None if self._zero is None else self._zero + reading
