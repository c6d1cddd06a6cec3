"""Connecting to a database file, and saying why that failed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import aiosqlite

from bot.store.migrations import OLDEST_SCHEMA, SCHEMA_VERSION

_BUSY_SECONDS = 2
APPLICATION_ID = b"Home"
FULL_SYNC = "PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;"
"""On macOS a plain fsync leaves the data in the drive's cache."""


class StoreError(Exception):
    """The database could not be used. The message is one line that names the cause."""


@contextmanager
def reporting(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"{what}: {getattr(error, 'strerror', None) or error}.") from error


def connect(path: Path, mode: str = "rw", timeout: float = _BUSY_SECONDS) -> aiosqlite.Connection:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=timeout)


async def schema_version(connection: aiosqlite.Connection, path: Path) -> int:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > SCHEMA_VERSION:
        raise StoreError(
            f"The database {path} is from a newer Homegame (schema {version}, and this release"
            f" knows {SCHEMA_VERSION}). Upgrade Homegame, or restore a backup."
        )
    if version and version < OLDEST_SCHEMA:
        raise StoreError(
            f"The database {path} has schema {version}, which is older than any release of"
            f" Homegame (the first had schema {OLDEST_SCHEMA}). Move it away to start a new club."
        )
    return int(version)


@asynccontextmanager
async def read_only(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    """One consistent, read-only look at a database, which a running bot may own."""
    with reporting(f"Cannot read the database {path}"):
        if not await asyncio.to_thread(path.is_file):
            raise OSError("there is no such file")
        async with connect(path, "ro") as connection:
            await connection.execute("BEGIN")
            if not await schema_version(connection, path):
                raise OSError("it is not a Homegame database")
            try:
                yield connection
            except asyncio.CancelledError:
                # Closing would otherwise wait for a long statement to end.
                await connection.interrupt()
                raise
