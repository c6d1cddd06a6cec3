"""Reads the schema's own conventions, so that a new table is exported and erased unasked.

A row's server is in `server`, or is that of its table, hand or account. A member's id is only ever
in `user` or `admin`.
"""

from dataclasses import dataclass
from graphlib import TopologicalSorter

from bot.store.database import Sql

SHARED = ("meta", "mailboxes")
"""The tables whose rows belong to no server."""

_IN_SERVER = {
    "server": "server = ?1",
    "table_id": "(SELECT server FROM tables WHERE id = table_id) = ?1",
    "hand_id": "(SELECT server FROM hands WHERE id = hand_id) = ?1",
    "source": "source IN (SELECT id FROM accounts WHERE server = ?1)",
}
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
        return next(where for column, where in _IN_SERVER.items() if column in self.columns)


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
