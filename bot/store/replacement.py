"""Puts another file in a database's place. The caller holds the database's lock."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from bot.store.backups import PARTIAL, hide_live_cards, move_into_place, remove, with_journals
from bot.store.connection import FULL_SYNC, connect
from bot.store.file_lock import IN_USE, if_busy

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def has_content(path: Path) -> bool:
    """SQLite deletes the log of an empty file that it opens, and that may be all there is."""
    return path.is_file() and path.stat().st_size > 0


async def merge_log(path: Path) -> None:
    """Make the database one whole file, unless it is too damaged. Nobody may have it open."""
    if not await asyncio.to_thread(has_content, path):
        return
    try:
        with if_busy(IN_USE):
            async with connect(path) as alone:
                await alone.executescript(f"{FULL_SYNC} PRAGMA journal_mode = DELETE;")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in _DAMAGE:
            raise


async def keep(path: Path, kept: Path) -> bool:
    """Copy it byte for byte, since SQLite may not be able to. Whether there was anything."""
    parts = zip(with_journals(path), with_journals(kept), strict=True)
    found = {part: copy for part, copy in parts if has_content(part)}
    if not found:
        return False
    partial = kept.with_name(f".{kept.name}.{os.urandom(4).hex()}{PARTIAL}")
    try:
        for part, copy in found.items():
            await asyncio.to_thread(_copy_bytes, part, partial)
            if part == path and len(found) == 1:
                with suppress(sqlite3.DatabaseError):
                    await hide_live_cards(partial)
            await asyncio.to_thread(move_into_place, partial, copy)
        # Where only a log was left, this stands for it when old copies are deleted.
        await asyncio.to_thread(kept.touch, 0o600)
    except BaseException:
        remove(kept)
        raise
    finally:
        remove(partial)
    return True


def replace(path: Path, new: Path) -> None:
    """A log that stayed would be played into the new file. Only a damaged database still has one,
    so a kill at any point leaves a sound database either as it was or replaced."""
    for journal in with_journals(path)[:-1]:
        journal.unlink(missing_ok=True)
    move_into_place(new, path)


def _copy_bytes(source: Path, target: Path) -> None:
    target.touch(0o600)
    with source.open("rb") as old, target.open("wb") as new:
        shutil.copyfileobj(old, new)
        new.flush()
        os.fsync(new.fileno())
