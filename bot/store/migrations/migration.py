"""What a migration can do to the database, all within its one transaction."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import aiosqlite

_ROWS_AT_ONCE = 200


@contextmanager
def naming_the_row(where: str, *key: object) -> Iterator[None]:
    """Fails the migration if a step meets what it does not expect."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        which = ", ".join(map(str, key))
        raise sqlite3.DataError(f"{where} cannot be migrated in row {which} ({error!r})") from error


class Migration:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, statement: str, *values: object) -> list[Any]:
        """Returns its rows."""
        return list(await self._connection.execute_fetchall(statement, values))

    async def run_each(self, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
        await (await self._connection.executemany(statement, rows)).close()

    async def script(self, statements: str) -> None:
        """One by one, because `executescript` would first commit the transaction."""
        statement = ""
        for piece in statements.split(";"):
            statement += f"{piece};"
            if sqlite3.complete_statement(statement):
                await self.run(statement)
                statement = ""
        await self.run(statement)

    async def rewrite(
        self, table: str, column: str, change: Callable[[Any], object], where: str = "TRUE"
    ) -> None:
        """Replace the JSON in a column with what `change` returns for it, a few rows at a time.

        A NULL or a value that is not JSON stays as it is. If `change` raises, the migration fails.
        """
        keys = await self.run("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table)
        size = len(keys) or 1
        key = ", ".join(f'"{name}"' for (name,) in keys) or "rowid"
        marks = ", ".join("?" * size)
        # As bytes, since damaged text would fail the query for every row beside it.
        columns = f"{key}, CAST({column} AS BLOB)"
        select = f"SELECT {columns} FROM {table} WHERE {column} IS NOT NULL AND ({where})"
        page = f"ORDER BY {key} LIMIT {_ROWS_AT_ONCE}"
        rows = await self.run(f"{select} {page}")
        while rows:
            changed = []
            for row in rows:
                try:
                    old = json.loads(row[size].decode())
                except ValueError:
                    continue
                with naming_the_row(f"{table}.{column}", *row[:size]):
                    new = change(old)
                text = json.dumps(new, ensure_ascii=False, separators=(",", ":"))
                changed.append((text, *row[:size]))
            update = f"UPDATE {table} SET {column} = ? WHERE ({key}) = ({marks})"
            await self.run_each(update, changed)
            rows = await self.run(f"{select} AND ({key}) > ({marks}) {page}", *rows[-1][:size])
