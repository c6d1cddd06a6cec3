"""Where a database's copies are kept, how they are named, and when they go.

A file is deleted only if it has a name that this database's bot gives.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from bot.club.privacy import BACKUP_DAYS
from bot.store import clubs
from bot.store.backups import PARTIAL, remove
from bot.store.database import Sql

DAY = 86400
KEPT = BACKUP_DAYS * DAY

_STAMP = "%Y-%m-%d-%H%M%SZ"
_STAMPED = r"\d{4}-\d\d-\d\d-\d{6}Z"


class Copy(NamedTuple):
    made_at: float
    path: Path


class BackupFiles:
    def __init__(self, database: Path, chosen: Path | None = None, owner: str = "") -> None:
        self._database = database
        usual = database.with_name(f"{database.name}.backups")
        self._usual = self._now_in = usual, f"{database.stem}-"
        if chosen:
            self._now_in = chosen, f"{database.stem}-{owner}-"

    @classmethod
    async def of(cls, sql: Sql, database: Path, chosen: Path | None) -> "BackupFiles":
        """Bots may share a chosen folder, so its files name their owner. Two containers can have
        one path, and a database and its clone have one key, so it takes both."""
        identity = f"{await clubs.note(sql, 'mark key')} {_resolved(database)!a}"
        return cls(database, chosen, sha256(identity.encode()).hexdigest()[:8])

    @property
    def folder(self) -> Path:
        return self._now_in[0]

    def backup_at(self, at: float) -> Path:
        return self.folder / f"{self._now_in[1]}{_stamp(at)}.db"

    def replaced_at(self, at: float) -> Path:
        """A free name for the database that a restore replaces."""
        path = self._database.with_name(f"{self._database.name}.replaced-{_stamp(at)}")
        return self.replaced_at(at + 1) if path.exists() else path

    @property
    def staging(self) -> Path:
        """The folder in which a restore makes its database, on the same disk as the real one."""
        real = _resolved(self._database)
        return real.with_name(f".{real.name}.restoring")

    def backups(self) -> list[Copy]:
        """Those in today's folder, the oldest first."""
        return _copies(*_backup_names(*self._now_in))

    def clear_leftovers(self) -> None:
        """What a kill has left. Only the holder of the database's lock may call it."""
        shutil.rmtree(self.staging, ignore_errors=True)
        for folder, names in self._places():
            for file in _named(folder, rf"\.(?:{names})\.\w{{8}}{re.escape(PARTIAL)}"):
                remove(file)

    def expire(self, now: float) -> float:
        """Delete the copies whose days are up, but never the newest backup. Returns when the next
        one's will be."""
        newest = max(
            (self.backups() or _copies(*_backup_names(*self._usual))),
            key=lambda copy: (copy.made_at <= now, copy),
            default=None,
        )
        ends = [now + KEPT]
        for copy in (copy for place in self._places() for copy in _copies(*place)):
            if copy == newest or Path(f"{copy.path}.lock").exists():
                continue  # With a lock file, somebody has made it a bot's own database.
            if copy.made_at > now:
                # The clock has been put back. Its days run from now, and not from that future.
                os.utime(copy.path, (now - 1, now - 1))
            elif copy.made_at + KEPT > now:
                ends.append(copy.made_at + KEPT)
            else:
                remove(copy.path)
        return min(ends)

    def _places(self) -> Iterator[tuple[Path, str]]:
        """Each folder, and the names of our copies in it."""
        beside = rf"{re.escape(self._database.name)}\.(?:schema-\d+|replaced-{_STAMPED})"
        yield self._database.parent, beside
        for place in {self._usual, self._now_in}:
            yield _backup_names(*place)


def _resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _stamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime(_STAMP)


def _backup_names(folder: Path, prefix: str) -> tuple[Path, str]:
    return folder, rf"{re.escape(prefix)}{_STAMPED}\.db"


def _named(folder: Path, names: str) -> list[Path]:
    try:
        return [f for f in folder.iterdir() if re.fullmatch(names, f.name) and f.is_file()]
    except OSError:
        return []  # Writing there will say what is wrong, and other folders are still seen to.


def _copies(folder: Path, names: str) -> list[Copy]:
    return sorted(Copy(_made_at(file), file) for file in _named(folder, names))


def _made_at(file: Path) -> float:
    """The earlier of its two dates, since moving it to another disk can renew the file's own."""
    dates = [file.stat().st_mtime]
    for stamp in re.findall(_STAMPED, file.name)[-1:]:
        with suppress(ValueError):
            dates.append(datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).timestamp())
    return min(dates)
