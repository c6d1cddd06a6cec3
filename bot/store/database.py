"""The open database, and its statements and transactions."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store.connection import StoreError as StoreError
from bot.store.connection import connect, read_only, reporting
from bot.store.database_file import DatabaseFile
from bot.store.file_lock import claim
from bot.store.preparation import prepare

Row = tuple[Any, ...]
T = TypeVar("T")

IN_LIST = "IN (SELECT value FROM json_each(?))"
"""Its value is a JSON array."""


class Sql:
    """Statements on one connection."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with reporting("The database failed"):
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
        with reporting("The database failed"):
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
            with reporting(f"Cannot use the database {self.path}"):
                if self.path.is_dir():
                    raise OSError("it is a folder")
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
                claimed = await claim(self.path, held)
                self._file = DatabaseFile(self.path)
                held.callback(self._file.close)
                self._writer = await held.enter_async_context(connect(self.path))
                await prepare(self._writer, self.path)
                note = "REPLACE INTO meta VALUES ('claim', ?)"
                await self._writer.execute_fetchall(note, (claimed,))
                self._file.note_log()
                self.reader = Sql(await held.enter_async_context(connect(self.path, "ro")))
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
                with reporting("The database failed"):
                    await self._writer.rollback()
                raise

    def _require_file(self) -> None:
        with reporting("The database failed"):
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
    async with read_only(path) as connection:
        yield Sql(connection)


async def schema_of(path: Path) -> int:
    async with snapshot(path) as sql:
        return await sql.number("PRAGMA user_version")
