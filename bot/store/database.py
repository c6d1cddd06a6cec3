"""The database file: its one owner, its migrations and its transactions."""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store.database_file import DatabaseFile
from bot.store.migrations import OLDEST_SCHEMA, SCHEMA_VERSION, migrate

Row = tuple[Any, ...]
T = TypeVar("T")

IN_LIST = "IN (SELECT value FROM json_each(?))"
"""Its value is a JSON array."""

_BUSY_SECONDS = 2
_APPLICATION_ID = b"Home"
_APPLICATION_ID_AT = 68
"""In the file's header."""
_FULL_SYNC = "PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;"
"""On macOS a plain fsync leaves the data in the drive's cache."""
_DURABLE = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
_SECURE_DELETE = "PRAGMA secure_delete = ON;"
"""Only some builds of SQLite overwrite a deleted or migrated row by themselves."""


class StoreError(Exception):
    """The database could not be used. The message is one line that names the cause."""


class Sql:
    """Statements on one connection."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with _reporting("The database failed"):
            return [tuple(row) for row in await self.connection.execute_fetchall(sql, values)]

    async def row(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.rows(sql, *values)), None)

    async def value(self, sql: str, *values: object) -> Any:
        row = await self.row(sql, *values)
        return row[0] if row else None

    async def number(self, sql: str, *values: object) -> int:
        """0 for no row, or for NULL."""
        return int(await self.value(sql, *values) or 0)

    async def text(self, sql: str, *values: object) -> str | None:
        return next(iter(await self.column(sql, *values)), None)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [value for (value,) in await self.rows(sql, *values)]

    async def records(self, kind: Callable[..., T], sql: str, *values: object) -> list[T]:
        return [kind(*row) for row in await self.rows(sql, *values)]

    async def record(self, kind: Callable[..., T], sql: str, *values: object) -> T | None:
        return next(iter(await self.records(kind, sql, *values)), None)

    async def run(self, sql: str, *values: object) -> None:
        await self.rows(sql, *values)

    async def run_each(self, sql: str, rows: Iterable[Row]) -> None:
        with _reporting("The database failed"):
            await (await self.connection.executemany(sql, list(rows))).close()


class Database:
    reader: Sql
    """Sees only what has been committed, and never waits for a writer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._held = AsyncExitStack()
        # Tasks that share a connection share its transaction.
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        """Take the file for this process, creating it and migrating it as needed."""
        async with AsyncExitStack() as held:
            with _reporting(f"Cannot use the database {self.path}"):
                if self.path.is_dir():
                    raise OSError("it is a folder")
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
                claim = await _claim(self.path, held)
                self._file = DatabaseFile(self.path)
                held.callback(self._file.close)
                self._writer = await held.enter_async_context(_connect(self.path))
                await _migrate(self._writer, self.path)
                note = "REPLACE INTO meta VALUES ('claim', ?)"
                await self._writer.execute_fetchall(note, (claim,))
                self._file.note_log()
                self.reader = Sql(await held.enter_async_context(_connect(self.path, "ro")))
            self._held = held.pop_all()

    async def close(self) -> None:
        async with self._writing:
            await self._held.aclose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """All of it is on disk when the block ends, or none of it."""
        async with self._writing:
            sql = Sql(self._writer)
            try:
                self._require_file()
                await sql.run("BEGIN IMMEDIATE")
                yield sql
                self._require_file()
                await self._commit(sql)
            except BaseException:
                with _reporting("The database failed"):
                    await self._writer.rollback()
                raise

    def _require_file(self) -> None:
        with _reporting("The database failed"):
            if fault := self._file.fault():
                raise OSError(f"{fault} while the bot was running")

    async def _commit(self, sql: Sql) -> None:
        """A COMMIT can land and still report an error, so each leaves a mark to be looked for."""
        mark = os.urandom(8).hex()
        await sql.run("REPLACE INTO meta VALUES ('last commit', ?)", mark)
        try:
            await sql.run("COMMIT")
        except StoreError:
            if await self.reader.value("SELECT value FROM meta WHERE key = 'last commit'") != mark:
                raise


class DatabaseClient:
    """For callers that hold no connection. Each method reads, or makes its own transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Sql]:
    """One consistent, read-only look at a database, which a running bot may own."""
    with _reporting(f"Cannot read the database {path}"):
        if not await asyncio.to_thread(path.is_file):
            raise OSError("there is no such file")
        async with _connect(path, "ro") as connection:
            await connection.execute("BEGIN")
            if not await _version(connection, path):
                raise OSError("it is not a Homegame database")
            yield Sql(connection)


async def schema_of(path: Path) -> int:
    async with snapshot(path) as sql:
        return await sql.number("PRAGMA user_version")


async def back_up(path: Path, target: Path) -> None:
    """A consistent copy, also beside a running bot. It may replace only an earlier copy."""
    async with snapshot(path) as sql:
        with _reporting(f"Cannot write {target}"):
            await asyncio.to_thread(_check_replaceable, path, target)
            await _copy(sql.connection, target)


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
    if header and header[_APPLICATION_ID_AT:] != _APPLICATION_ID:
        raise OSError("it exists, and is not an earlier backup")


async def _copy(connection: aiosqlite.Connection, target: Path) -> None:
    """Whole or not at all, as one file that only its owner can read."""
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(descriptor)
    try:
        async with _connect(Path(name)) as copy:
            await copy.executescript(_FULL_SYNC)
            await connection.backup(copy)
            await copy.executescript("PRAGMA journal_mode = DELETE;")
        await asyncio.to_thread(Path(name).replace, target)
    finally:
        await asyncio.to_thread(Path(name).unlink, missing_ok=True)


@contextmanager
def _reporting(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"{what}: {getattr(error, 'strerror', None) or error}.") from error


def _connect(path: Path, mode: str = "rw", timeout: float = _BUSY_SECONDS) -> aiosqlite.Connection:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=timeout)


async def _claim(path: Path, held: AsyncExitStack) -> str:
    """An exclusive SQLite lock on a file beside it: portable, and gone when its process is.

    Returns the two files' inodes, for the next owner to see. If the last owner of this very file
    held another lock file, which may have been deleted under it, the lock proves nothing, so nobody
    else may have the database open at all.
    """
    lock_file = Path(f"{await asyncio.to_thread(path.resolve)}.lock")
    await asyncio.to_thread(lock_file.touch, 0o600)
    lock = await held.enter_async_context(_connect(lock_file, timeout=0))
    with _if_busy("another Homegame process is using it"):
        await lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    own, own_lock = [str((await asyncio.to_thread(file.stat)).st_ino) for file in (path, lock_file)]
    with _if_busy("another Homegame process, or some other program, is using it"):
        last, _, last_lock = (await _last_claim(path)).partition(" ")
        if last == own and last_lock != own_lock:
            # In WAL mode even an idle connection holds a shared lock on the database itself.
            async with _connect(path) as alone:
                await alone.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;")
    return f"{own} {own_lock}"


async def _last_claim(path: Path) -> str:
    async with _connect(path) as connection:
        if not await _version(connection, path):
            return ""
        rows = await connection.execute_fetchall("SELECT value FROM meta WHERE key = 'claim'")
        return next((str(value) for (value,) in rows), "")


@contextmanager
def _if_busy(cause: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            raise
        raise OSError(cause) from error


async def _version(connection: aiosqlite.Connection, path: Path) -> int:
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


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    version = await _version(connection, path)
    if not version and await connection.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise OSError("it is not a Homegame database")
    await connection.executescript(f"{_FULL_SYNC} {_DURABLE} {_SECURE_DELETE}")
    if version < SCHEMA_VERSION:
        if version:
            await _copy(connection, path.with_name(f"{path.name}.schema-{version}"))
        await migrate(connection, version)
    # A file that cannot be written should fail now, and not at the first bet.
    await connection.executescript(f"PRAGMA application_id = {int.from_bytes(_APPLICATION_ID)};")
