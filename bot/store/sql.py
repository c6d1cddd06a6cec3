"""Statements on one connection. Each is one trip to that connection's thread and back."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import aiosqlite

from bot.store.connection import reporting
from bot.store.recent_rows import RecentRows, Table

Row = tuple[Any, ...]
T = TypeVar("T")

IN_LIST = "IN (SELECT value FROM json_each(?))"
"""Its value is a JSON array."""
ROWS = "VALUES (...)"
"""Stands for all the rows that `Sql.run_many` is given."""
_MOST_VALUES = 30_000
"""In one statement. SQLite allows 32,766."""


class Sql:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection
        self._constants: dict[str, Any] = {}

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

    async def constant(self, sql: str) -> Any:
        """A value that never changes, and so is read once."""
        if sql not in self._constants:
            self._constants[sql] = await self.value(sql)
        return self._constants[sql]

    async def cached_row(self, table: Table, sql: str, *values: object) -> Row | None:
        """From one table that seldom changes, so that the bot's reader may keep it."""
        return await self.row(sql, *values)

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

    async def run_many(self, sql: str, rows: Iterable[Row]) -> list[Row]:
        """One statement for all the rows, which take the place of `ROWS`. Returns its result."""
        left, result = list(rows), []
        while left:
            width = len(left[0])
            some, left = left[: _MOST_VALUES // width], left[_MOST_VALUES // width :]
            places = ",".join([f"({','.join('?' * width)})"] * len(some))
            values = (value for row in some for value in row)
            result += await self.rows(sql.replace(ROWS, f"VALUES {places}"), *values)
        return result


class ReaderSql(Sql):
    def __init__(self, connection: aiosqlite.Connection, recent: RecentRows) -> None:
        super().__init__(connection)
        self._recent = recent

    async def cached_row(self, table: Table, sql: str, *values: object) -> Row | None:
        kept, key = self._recent.of(table), (sql, *values)
        if key not in kept:
            kept[key] = await self.row(sql, *values)
        return kept[key]


class WriterSql(Sql):
    def __init__(self, connection: aiosqlite.Connection, recent: RecentRows) -> None:
        super().__init__(connection)
        self.recent = recent

    async def rows(self, sql: str, *values: object) -> list[Row]:
        self.recent.note(sql)
        return await super().rows(sql, *values)

    async def run_each(self, sql: str, rows: Iterable[Row]) -> None:
        self.recent.note(sql)
        await super().run_each(sql, rows)
