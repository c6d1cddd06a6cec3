"""Backs the database up every day while the bot runs, and deletes old copies."""

import asyncio
import logging
import os
from contextlib import suppress
from pathlib import Path

from bot.backups.files import DAY, BackupFiles
from bot.runtime.clock import Clock
from bot.store.backups import back_up
from bot.store.connection import reporting
from bot.store.copy_check import require_sound
from bot.store.database import Database, StoreError

log = logging.getLogger(__name__)

_HOUR = 3600
"""The wait after a failure, and the longest sleep: a timer stands still while a laptop sleeps."""


class BackupSchedule:
    def __init__(self, database: Database, folder: Path | None, clock: Clock) -> None:
        self._database, self._folder, self._clock = database, folder, clock
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        files = await BackupFiles.of(self._database.reader, self._database.path, self._folder)
        self._task = asyncio.create_task(self._run(files))

    async def stop(self) -> None:
        """A copy under way is given up."""
        if task := self._task:
            self._task = None
            task.cancel()
            await asyncio.wait([task])

    async def _run(self, files: BackupFiles) -> None:
        while True:
            due = min(await self._back_up_if_due(files), await self._expire(files))
            since = self._clock.now()
            # A clock that has been put back ends the wait too.
            while since <= (now := self._clock.now()) < due:
                await self._clock.sleep(min(max(due - now, 1), _HOUR))

    async def _back_up_if_due(self, files: BackupFiles) -> float:
        """Returns when the next is due."""
        now = self._clock.now()
        try:
            with reporting(f"Cannot write to {files.folder}"):
                for copy in reversed(await asyncio.to_thread(_tidied, files)):
                    if copy <= now < copy + DAY:
                        return copy + DAY
                target = files.backup_at(now)
                await back_up(self._database.path, target, require_sound)
            with suppress(OSError):
                await asyncio.to_thread(os.utime, target, (now, now))
        except StoreError as error:
            log.warning("No backup was made, and it will be tried again in an hour. %s", error)
            return now + _HOUR
        log.info("Backed up the database to %s", target)
        return int(now) + DAY

    async def _expire(self, files: BackupFiles) -> float:
        now = self._clock.now()
        try:
            return await asyncio.to_thread(files.expire, now)
        except OSError as error:
            log.warning("An old copy of the database will be deleted later: %s", error)
            return now + _HOUR


def _tidied(files: BackupFiles) -> list[float]:
    """Makes the folder ready, and returns when its backups were made."""
    files.clear_leftovers()
    files.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return [copy.made_at for copy in files.backups()]
