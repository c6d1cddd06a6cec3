"""Run within a bot's process, this kills it at a moment that is too short to hit from outside."""

import os
import re
import signal
import sqlite3
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

MOMENT, DELAY = "KILL_AT", "KILL_AFTER"
"""The settings: a key of `MOMENTS`, and the seconds from its start to the kill."""
ARM = getattr(signal, "SIGUSR1", None)
"""It watches from this signal on. Windows has none."""
_SLOW_BEGIN = 0.15
"""As on a slow disk, moves queue up meanwhile."""
_PLAYS = ("INSERT INTO moves", "UPDATE hands")
_SAVES_A_TABLE = "UPDATE tables SET version"
_MOVED = re.compile('"(moves to|arrives)"')
"""In the logs of the two tables."""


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


def _in_a_move(point: str, armed: threading.Event, kill: Callable[[], None]) -> None:
    """The first that a tournament makes, so it need not be armed. The writer goes no further."""
    written: list[str] = []

    def reached(here: str) -> None:
        if here == point:
            kill()
            threading.Event().wait()

    class Watched(sqlite3.Connection):
        def execute(self, statement, values=(), /):
            commits = statement == "COMMIT" and len(written) > 1
            if commits:
                reached("before")
            cursor = super().execute(statement, values)
            if commits:
                reached("after")
            if statement.startswith(_SAVES_A_TABLE) and any(map(_MOVED.search, map(str, values))):
                written.append(statement)
                reached("between")
            return cursor

    sqlite3.connect = partial(sqlite3.connect, factory=Watched)


MOMENTS = {
    "in a backup": _in_a_backup,
    "in a group commit": _in_a_group_commit,
    "between a move's two tables": partial(_in_a_move, "between"),
    "before a move's COMMIT": partial(_in_a_move, "before"),
    "just after a move's COMMIT": partial(_in_a_move, "after"),
}
