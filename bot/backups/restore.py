"""Puts a copy in the database's place.

The new database is made whole in a folder of its own, and takes the old one's name in one step.
"""

import asyncio
import shutil
from contextlib import AsyncExitStack
from pathlib import Path
from typing import NamedTuple

from bot.backups import carry_over
from bot.backups.carry_over import Carried
from bot.backups.files import BackupFiles
from bot.runtime.clock import Clock
from bot.store import replacement, restored
from bot.store.backups import copy_to
from bot.store.connection import read_only, reporting
from bot.store.copy_check import require_balanced, require_homegame, require_undamaged
from bot.store.database import Database
from bot.store.file_lock import take_lock


class Restored(NamedTuple):
    kept: Path | None
    """Where the replaced database is, if there was one."""
    readable: bool
    carried: Carried | None
    void_hands: int


async def restore(copy: Path, path: Path, clock: Clock) -> Restored:
    files = BackupFiles(path)
    async with AsyncExitStack() as held:
        with reporting(f"Cannot restore {copy}"):
            await asyncio.to_thread(_check_places, copy, path)
            await require_homegame(copy)
        with reporting(f"Cannot replace the database {path}"):
            real = await asyncio.to_thread(path.resolve)
            real.parent.mkdir(parents=True, exist_ok=True)
            await take_lock(real, held)
            files.clear_leftovers()
            files.staging.mkdir(0o700)
            held.callback(shutil.rmtree, files.staging, ignore_errors=True)
        new = Database(files.staging / real.name)
        with reporting(f"Cannot restore {copy}"):
            async with read_only(copy) as connection:
                await copy_to(connection, new.path)
            await require_undamaged(new.path)
            await new.open()
            held.push_async_callback(new.close)
            await require_balanced(new.path)
        with reporting(f"Cannot replace the database {path}"):
            await replacement.merge_log(real)
            # Their cards may have been shown since, and would be dealt again.
            async with new.transaction() as sql:
                void_hands = await restored.withdraw_open_hands(sql)
            old = await carry_over.read(real) if replacement.has_content(real) else None
            carried = await carry_over.carry_over(old, new, clock) if old else None
            await new.close()
            await require_balanced(new.path)
            await replacement.merge_log(new.path)
            kept = files.replaced_at(clock.now())
            was_there = await replacement.keep(real, kept)
            replacement.replace(real, new.path)
    return Restored(kept if was_there else None, old is not None, carried, void_hands)


def _check_places(copy: Path, path: Path) -> None:
    if copy.is_dir():
        raise OSError("it is a folder. Name one of the copies in it")
    if not copy.is_file():
        raise OSError("there is no such file")
    if path.is_dir():
        raise OSError(f"the database's own path, {path}, is a folder")
    if path.exists() and copy.samefile(path):
        raise OSError("it is the database itself. Name a backup of it")
