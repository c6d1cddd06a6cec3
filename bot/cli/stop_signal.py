"""SIGTERM and Ctrl-C, as a request to stop."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows has Ctrl-Break, and no `loop.add_signal_handler`.
_SIGNALS = (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGBREAK", signal.SIGTERM))


class StopSignal:
    """Only takes note unless asked for more, since an exception could land in any line at all."""

    def __init__(self) -> None:
        self.received = False
        self._react: Callable[[], object] | None = None
        for number in _SIGNALS:
            signal.signal(number, self._receive)

    @contextmanager
    def calling(self, react: Callable[[], object]) -> Iterator[None]:
        """React to a signal that comes during the block, or that came before it."""
        self._react = react
        try:
            if self.received:
                react()
            yield
        finally:
            self._react = None

    def _receive(self, *_: object) -> None:
        self.received = True
        if self._react:
            self._react()


def interrupt() -> None:
    """The reaction for a block that waits on the keyboard."""
    raise KeyboardInterrupt
