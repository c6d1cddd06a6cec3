"""Copies of the database."""

import asyncio
import os
import tempfile
from pathlib import Path

import aiosqlite

from bot.store.connection import (
    APPLICATION_ID,
    FULL_SYNC,
    connect,
    read_only,
    reporting,
)

_APPLICATION_ID_AT = 68
"""In the file's header."""


async def back_up(path: Path, target: Path) -> None:
    """A consistent copy, also beside a running bot. It may replace only an earlier copy."""
    async with read_only(path) as connection:
        with reporting(f"Cannot write {target}"):
            await asyncio.to_thread(_check_replaceable, path, target)
            await copy_to(connection, target)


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


async def copy_to(connection: aiosqlite.Connection, target: Path) -> None:
    """Whole or not at all, as one file that only its owner can read."""
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(descriptor)
    try:
        async with connect(Path(name)) as copy:
            await copy.executescript(FULL_SYNC)
            await connection.backup(copy)
            await copy.executescript("PRAGMA journal_mode = DELETE;")
        await asyncio.to_thread(Path(name).replace, target)
    finally:
        await asyncio.to_thread(Path(name).unlink, missing_ok=True)
