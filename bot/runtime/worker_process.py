"""What a worker's process runs: pickled jobs in, and their results out, in the same order."""

import os
import pickle
import signal
import struct
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from bot.runtime.tracebacks import safe_traceback

LENGTH = struct.Struct("!I")
"""It goes before each job and each result."""
_PIPE_BYTES = 1 << 20
_jobs: SimpleQueue[bytes] = SimpleQueue()


def framed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def jobs_are_waiting() -> bool:
    """For a job that has a quicker way. It is never so outside a worker."""
    return not _jobs.empty()


def do_jobs(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_receive, args=(sys.stdin.buffer,), daemon=True).start()
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    if sys.platform == "linux":
        import fcntl

        # A picture is larger than the usual pipe, and the next would wait until it had been read.
        with suppress(OSError):
            fcntl.fcntl(results, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    try:
        while True:
            results.write(_answer(_jobs.get()))
            results.flush()
    finally:
        # An orderly exit would wait for the other thread's hold on the input.
        os._exit(1)


def _receive(source: BinaryIO) -> None:
    """The input ends when the bot does, and then so does the process, even in a job that hangs."""
    try:
        while len(header := source.read(LENGTH.size)) == LENGTH.size:
            _jobs.put(source.read(*LENGTH.unpack(header)))
    finally:
        os._exit(0)


def _answer(job: bytes) -> bytes:
    """The result, and what went wrong in getting it."""
    try:
        work, args = pickle.loads(job)
        return framed((work(*args), ""))
    except Exception as error:
        return framed((None, safe_traceback(error)))
