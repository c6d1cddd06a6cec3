"""Keeps a database to one Homegame process."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

from bot.store.connection import connect, schema_version

IN_USE = "another Homegame process, or some other program, is using it"


class InUseError(OSError):
    """Some other process has the database."""


async def take_lock(path: Path, held: AsyncExitStack) -> Path:
    """An exclusive SQLite lock on a file beside it: portable, and gone when its process is."""
    lock_file = Path(f"{await asyncio.to_thread(path.resolve)}.lock")
    await asyncio.to_thread(lock_file.touch, 0o600)
    lock = await held.enter_async_context(connect(lock_file, timeout=0))
    with if_busy("another Homegame process is using it"):
        await lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    return lock_file


async def claim(path: Path, held: AsyncExitStack) -> str:
    """Takes the lock, and returns the two files' inodes for the next owner to see.

    If the last owner of this very file held another lock file, which may have been deleted under
    it, the lock proves nothing, so nobody else may have the database open at all.
    """
    lock_file = await take_lock(path, held)
    own, own_lock = [str((await asyncio.to_thread(file.stat)).st_ino) for file in (path, lock_file)]
    with if_busy(IN_USE):
        last, _, last_lock = (await _last_claim(path)).partition(" ")
        if last == own and last_lock != own_lock:
            # In WAL mode even an idle connection holds a shared lock on the database itself.
            async with connect(path) as alone:
                await alone.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;")
    return f"{own} {own_lock}"


async def _last_claim(path: Path) -> str:
    async with connect(path) as connection:
        if not await schema_version(connection, path):
            return ""
        rows = await connection.execute_fetchall("SELECT value FROM meta WHERE key = 'claim'")
        return next((str(value) for (value,) in rows), "")


@contextmanager
def if_busy(cause: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            raise
        raise InUseError(cause) from error
