"""Reads the schema's own conventions, so that a new table is exported and erased unasked.

A row's server is in `server`, or is that of its table, hand or account. A member's id is only ever
in `user` or `admin`.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import Any

from bot.store.database import Sql

SHARED = ("meta", "mailboxes")
"""The tables whose rows belong to no server."""

_SERVER = {
    "server": "server",
    "table_id": "(SELECT server FROM tables WHERE id = table_id)",
    "hand_id": "(SELECT server FROM hands WHERE id = hand_id)",
    "source": "(SELECT server FROM accounts WHERE id = source)",
}
_FROM_ITS_ACCOUNTS = "source IN (SELECT id FROM accounts WHERE server = ?1)"
"""The ledger is too long to go through."""
_KEYS_A_READ = 5000
_TABLES = "FROM sqlite_master t, {}(t.name) p WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"


@dataclass(frozen=True, slots=True)
class Shape:
    name: str
    columns: tuple[str, ...]
    key: str
    """The columns that tell its rows apart, as SQL."""

    @property
    def people(self) -> list[str]:
        return [column for column in ("user", "admin") if column in self.columns]

    @property
    def in_server(self) -> str:
        """A condition on its rows, with the server as `?1`."""
        return _FROM_ITS_ACCOUNTS if self._owner == "source" else f"{_SERVER[self._owner]} = ?1"

    @property
    def among(self) -> str:
        """A condition on the rows of the server `?1` whose keys are in the JSON array `?2`. The
        plus keeps SQLite from going through all of the server's rows."""
        parts = (f"json_extract(value, '$[{n}]')" for n in range(self.key.count(",") + 1))
        keys = f"SELECT {', '.join(parts)} FROM json_each(?2)"
        return f"({self.key}) IN ({keys}) AND +{_SERVER[self._owner]} = ?1"

    @property
    def _owner(self) -> str:
        return next(column for column in _SERVER if column in self.columns)

    async def some_keys(self, sql: Sql, where: str, *values: object) -> Sequence[Any]:
        """For `among`. Finding rows can take long, so it is done outside the write lock."""
        some = f"SELECT json_array({self.key}) AS own FROM {self.name} WHERE {where}"
        return await listed(sql, "json(own)", f"{some} LIMIT {_KEYS_A_READ}", *values)


async def listed(sql: Sql, what: str, query: str, *values: object) -> list[Any]:
    """As one value, since fetching row by row contends with the event loop for each."""
    array = await sql.value(f"SELECT json_group_array({what}) FROM ({query})", *values)
    return list(json.loads(array))


async def shapes(sql: Sql) -> list[Shape]:
    """Every table with servers' rows, each before those that it refers to."""
    columns: dict[str, dict[str, int]] = {}
    query = f"SELECT t.name, p.name, p.pk {_TABLES.format('pragma_table_info')}"
    for table, column, in_key in await sql.rows(f"{query} ORDER BY t.name, p.cid"):
        columns.setdefault(table, {})[column] = in_key
    order: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(columns, ()))
    query = f'SELECT t.name, p."table" {_TABLES.format("pragma_foreign_key_list")}'
    for child, parent in await sql.rows(query):
        if child != parent:
            order.add(parent, child)
    return [_shape(name, columns[name]) for name in order.static_order() if name not in SHARED]


def _shape(name: str, columns: dict[str, int]) -> Shape:
    key = sorted((column for column in columns if columns[column]), key=columns.__getitem__)
    return Shape(name, tuple(columns), ", ".join(f'"{column}"' for column in key) or "rowid")
