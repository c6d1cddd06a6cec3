"""What a backroom's process runs: pickled jobs in, and their results out."""

import os
import pickle
import signal
import sys
from contextlib import suppress

from bot.runtime.tracebacks import safe_traceback

_NICENESS = 10


def serve() -> None:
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
