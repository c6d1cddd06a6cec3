"""Notices when the database is taken from under the bot. SQLite would go on writing to a deleted
file, and every move that it confirmed would be lost at the next start."""

import os
import weakref
from pathlib import Path

_WRITE_VERSION_AT = 18
_WAL = b"\x02"
"""In the header of a database in WAL mode. A backup is not in that mode."""


class DatabaseFile:
    """Close it only after every connection: closing any descriptor of a file drops all of the
    process's POSIX locks on that file, SQLite's included."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        self.close = weakref.finalize(self, os.close, self._descriptor)
        self._log = Path(f"{path.resolve()}-wal")
        self._log_status: os.stat_result | None = None

    def note_log(self) -> None:
        """Once SQLite has made the write-ahead log."""
        self._log_status = self._log.stat()

    def fault(self) -> str:
        """What has happened to the file, or "" if it is still the one that was opened."""
        if loss := _loss(self._path, os.fstat(self._descriptor)):
            return f"its file has been {loss}"
        os.lseek(self._descriptor, _WRITE_VERSION_AT, os.SEEK_SET)
        if os.read(self._descriptor, 1) != _WAL:
            return "its file has been replaced"
        if self._log_status and (loss := _loss(self._log, self._log_status)):
            return f"its -wal file has been {loss}"
        return ""


def _loss(path: Path, opened: os.stat_result) -> str:
    try:
        return "" if os.path.samestat(path.stat(), opened) else "replaced"
    except FileNotFoundError:
        return "deleted or moved"
