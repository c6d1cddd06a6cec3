"""Run within a bot's process, this kills it at a moment that is too short to hit from outside."""

import os
import signal
import sqlite3
import sys
import threading
import time
from collections.abc import Callable

MOMENT, DELAY = "KILL_AT", "KILL_AFTER"
"""The settings: a key of `MOMENTS`, and the seconds from its start to the kill."""
ARM = getattr(signal, "SIGUSR1", None)
"""It watches from this signal on. Windows has none."""
_SLOW_BEGIN = 0.15
"""As on a slow disk, moves queue up meanwhile."""
_PLAYS = ("INSERT INTO moves", "UPDATE hands")


def install() -> None:
    if moment := os.environ.get(MOMENT):
        armed, kill = threading.Event(), (os.getpid(), signal.SIGKILL)
        signal.signal(ARM, lambda *_: armed.set())
        delay = float(os.environ[DELAY])
        MOMENTS[moment](armed, lambda: threading.Timer(delay, os.kill, kill).start())


def _in_a_backup(armed: threading.Event, kill: Callable[[], None]) -> None:
    """The backup at start-up is held back in its thread until members are playing."""

    def heard(event: str, arguments: tuple) -> None:
        if event == "os.mkdir" and str(arguments[0]).endswith("backups"):
            armed.wait()
        elif event == "tempfile.mkstemp" and arguments[0].endswith(".partial"):
            kill()

    sys.addaudithook(heard)


def _in_a_group_commit(armed: threading.Event, kill: Callable[[], None]) -> None:
    """One that several tables' moves share."""
    connect = sqlite3.connect

    def watched(*arguments, **how):
        connection, played = connect(*arguments, **how), []

        def trace(statement: str) -> None:
            if statement.startswith("BEGIN IMMEDIATE"):
                played[:] = [False]
                time.sleep(_SLOW_BEGIN if armed.is_set() else 0)
            elif statement.startswith("SAVEPOINT"):
                played.append(False)
            elif statement.startswith(_PLAYS) and played:
                played[-1] = True
            elif statement == "COMMIT" and armed.is_set() and sum(played) > 1:
                kill()

        connection.set_trace_callback(trace)
        return connection

    sqlite3.connect = watched


MOMENTS = {"in a backup": _in_a_backup, "in a group commit": _in_a_group_commit}
