"""The one connection that writes. Transactions that wait for it together share a COMMIT."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from bot.store.connection import StoreError, reporting
from bot.store.database_file import DatabaseFile
from bot.store.sql import Sql, WriterSql


@dataclass(slots=True)
class _Group:
    """One of SQLite's transactions, in which each of ours after the first has a savepoint."""

    mark: str = field(default_factory=lambda: os.urandom(8).hex())
    """A COMMIT can land and still report an error, so each leaves a mark to be looked for."""
    size: int = 0
    fault: str = ""
    landed: bool = False
    ending: asyncio.Task[None] | None = None


class Writer:
    def __init__(self, sql: WriterSql, reader: Sql, file: DatabaseFile) -> None:
        self._sql, self._reader, self._file = sql, reader, file
        # Tasks that share a connection share its transaction.
        self._turn = asyncio.Lock()
        self._group: _Group | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        async with self._turn:
            if self._group and self._group.fault:
                await self._end_group()
            group = self._group = self._group or _Group()
            group.size += 1
            try:
                await self._begin(group)
                yield self._sql
            except BaseException as error:
                await self._undo(group, error)
                raise
            # It queues behind those who are waiting now, so they are in the same COMMIT.
            ending = group.ending = group.ending or asyncio.create_task(self._end_in_turn(group))
        await asyncio.shield(ending)
        if not group.landed:
            raise StoreError(group.fault or "The database failed: a commit was interrupted.")

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[Sql]:
        async with self._turn:
            await self._end_group()
            try:
                yield self._sql
            finally:
                self._sql.recent.forget_written()

    async def _begin(self, group: _Group) -> None:
        if group.ending:
            await self._sql.run(f"SAVEPOINT s{group.size}")
            return
        self._require_file()
        script = f"BEGIN IMMEDIATE; REPLACE INTO meta VALUES ('last commit', '{group.mark}')"
        with reporting("The database failed"):
            await self._sql.connection.executescript(script)

    async def _undo(self, group: _Group, error: BaseException) -> None:
        """Only the latest block, unless SQLite has given up the whole transaction."""
        unsaved = "The database failed: a transaction was interrupted."
        group.fault = str(error) if isinstance(error, StoreError) else unsaved
        if not group.ending:
            await self._end_group()
            return
        with suppress(StoreError):
            await self._sql.run(f"ROLLBACK TO s{group.size}")
            group.fault = ""

    async def _end_in_turn(self, group: _Group) -> None:
        async with self._turn:
            if self._group is group:
                await self._end_group()

    async def _end_group(self) -> None:
        group, self._group = self._group, None
        if group and not group.fault:
            try:
                await self._commit(group)
                group.landed = True
            except StoreError as error:
                group.fault = str(error)
            finally:
                self._sql.recent.forget_written()
        if group and group.fault:
            # If this fails too, so does the next BEGIN, which is then rolled back in its turn.
            with suppress(StoreError), reporting("The database failed"):
                await self._sql.connection.rollback()

    async def _commit(self, group: _Group) -> None:
        self._require_file()
        try:
            await self._sql.run("COMMIT")
        except StoreError:
            last = await self._reader.value("SELECT value FROM meta WHERE key = 'last commit'")
            if last != group.mark:
                raise

    def _require_file(self) -> None:
        with reporting("The database failed"):
            if fault := self._file.fault():
                raise OSError(f"{fault} while the bot was running")
