"""Copies of the database."""

import asyncio
import glob
import os
import shutil
import tempfile
import threading
from collections.abc import Awaitable, Callable
from pathlib import Path

import aiosqlite

from bot.store.connection import APPLICATION_ID, FULL_SYNC, connect, read_only, reporting

PARTIAL = ".partial"
"""Ends the name of a copy that is being made."""

_APPLICATION_ID_AT = 68
"""In the file's header."""
_LEAST_SPARE = 100 * 10**6
_PAGES_AT_ONCE = 1024
_BYTES = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"

# Schema 7 keeps an open hand's cards as plain text. Its release voids a hand whose moves it cannot
# read, as today's does. The rebuilding leaves nothing in the file's unused bytes.
_WITHOUT_LIVE_CARDS = """
    PRAGMA secure_delete = ON;
    BEGIN;
    UPDATE hands SET deal = CASE WHEN json_valid(deal)
        THEN json_replace(deal, '$.deck', json('[]'), '$.salts', json('[]')) ELSE '' END
        WHERE status != 'finished';
    DELETE FROM moves;
    INSERT INTO moves SELECT id, 0, '' FROM hands WHERE status = 'open';
    COMMIT;
    VACUUM;"""

Finishing = Callable[[Path], Awaitable[None]]
"""What is done to a copy before it gets its name. If that fails, there is no copy."""


async def back_up(path: Path, target: Path, check: Finishing | None = None) -> None:
    """A consistent copy, also beside a running bot. It may replace only an earlier copy."""

    async def finish(copy: Path) -> None:
        await hide_live_cards(copy)
        if check:
            await check(copy)

    async with read_only(path) as connection:
        with reporting(f"Cannot write {target}"):
            await asyncio.to_thread(_check_replaceable, path, target)
            await copy_to(connection, target, finish, leaving_room=True)


def _check_replaceable(path: Path, target: Path) -> None:
    if not target.exists():
        return
    if target.is_dir():
        raise OSError("it is a folder")
    beside = (Path(f"{target.resolve()}{ending}") for ending in (".lock", "-wal"))
    if target.samefile(path) or any(file.exists() for file in beside):
        raise OSError("it is a bot's own database")
    with target.open("rb") as file:
        header = file.read(_APPLICATION_ID_AT + 4)
    if header and header[_APPLICATION_ID_AT:] != APPLICATION_ID:
        raise OSError("it exists, and is not an earlier backup")


async def copy_to(
    connection: aiosqlite.Connection,
    target: Path,
    finish: Finishing | None = None,
    leaving_room: bool = False,
) -> None:
    """Whole or not at all, as one file that only its owner can read.

    If others write, the connection must be in a transaction, or each of their commits would start
    the copy again. That is ended once the pages are copied, since it keeps the log from emptying.
    """
    ((size,),) = await connection.execute_fetchall(_BYTES)
    spare = _spare(size) if leaving_room else 0
    await asyncio.to_thread(_clear_partial_copies, target)
    _require_room(target.parent, size + spare)
    descriptor, name = tempfile.mkstemp(PARTIAL, f".{target.name}.", target.parent)
    partial, stopped = Path(name), threading.Event()

    def after_each_step(_: int, left: int, pages: int) -> None:
        if stopped.is_set():
            raise OSError("it was stopped")
        _require_room(target.parent, size * left // pages + spare)
        if left:
            # One flush of everything at the end would hold up the tables' own, and a shutdown.
            os.fsync(descriptor)

    try:
        with os.fdopen(descriptor, "rb"):
            async with connect(partial) as copy:
                await copy.executescript(f"{FULL_SYNC} PRAGMA journal_mode = OFF;")
                try:
                    await connection.backup(copy, pages=_PAGES_AT_ONCE, progress=after_each_step)
                finally:
                    stopped.set()
                    # This waits for the step under way, so the copy is not closed beneath it.
                    await connection.rollback()
        async with connect(partial) as copy:
            await copy.executescript(f"{FULL_SYNC} PRAGMA journal_mode = DELETE;")
        if finish:
            await finish(partial)
        await asyncio.to_thread(move_into_place, partial, target)
    finally:
        await asyncio.to_thread(remove, partial)


async def hide_live_cards(copy: Path) -> None:
    async with connect(copy) as connection:
        ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
        if version == 7:
            await connection.executescript(f"{FULL_SYNC} {_WITHOUT_LIVE_CARDS}")


def move_into_place(file: Path, target: Path) -> None:
    """The new name is on disk before anything is deleted on the strength of it."""
    file.replace(target)
    try:
        folder = os.open(target.parent, os.O_RDONLY)
    except PermissionError:
        return  # Windows opens no folder.
    try:
        os.fsync(folder)
    except OSError:
        pass  # Some network disks flush no folder.
    finally:
        os.close(folder)


def with_journals(file: Path) -> list[Path]:
    """What SQLite may keep beside a file, and then the file."""
    return [Path(f"{file}{ending}") for ending in ("-journal", "-wal", "-shm", "")]


def remove(file: Path) -> None:
    for part in with_journals(file):
        part.unlink(missing_ok=True)


def _clear_partial_copies(target: Path) -> None:
    """Those that a kill has left."""
    for file in target.parent.glob(f".{glob.escape(target.name)}.{'?' * 8}{PARTIAL}"):
        remove(file)


def require_room_for(size: int, folder: Path) -> None:
    """For a backup of a database of so many bytes."""
    _require_room(folder, size + _spare(size))


def _spare(size: int) -> int:
    """What a backup leaves free, for the database and its log to grow into."""
    return max(_LEAST_SPARE, size // 2)


def _require_room(folder: Path, needed: int) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise OSError(
            f"the disk has {free // 10**6:,} MB free, and {-(-needed // 10**6):,} MB are needed"
        )
