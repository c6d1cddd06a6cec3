"""Run within a bot's process, this kills it in a COMMIT that several tables' moves share."""

import os
import signal
import sqlite3
import threading
import time

SETTING = "KILL_AFTER_GROUP_COMMIT"
"""Its value is the seconds from the start of that COMMIT to the kill."""
ARM = getattr(signal, "SIGUSR1", None)
"""It watches from this signal on. Windows has none."""
_SLOW_BEGIN = 0.15
"""As on a slow disk, moves queue up meanwhile."""
_PLAYS = ("INSERT INTO moves", "UPDATE hands")


def watch_connections(delay: float) -> None:
    armed, connect = threading.Event(), sqlite3.connect
    signal.signal(ARM, lambda *_: armed.set())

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
                threading.Timer(delay, os.kill, (os.getpid(), signal.SIGKILL)).start()

        connection.set_trace_callback(trace)
        return connection

    sqlite3.connect = watched
