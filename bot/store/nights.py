"""Rows for the night's books: sittings, and what each hand or match did to each player."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.database import Sql


class Sitting(NamedTuple):
    table_id: int
    user: int
    began_at: float
    ended_at: float | None
    buy_in: int
    buy_out: int
    stack: int

    @property
    def net(self) -> int:
        return self.buy_out + self.stack - self.buy_in


class SittingChange(NamedTuple):
    """What one event adds to a sitting's three totals."""

    user: int
    buy_in: int = 0
    buy_out: int = 0
    stack: int = 0
    arrives: bool = False
    may_end: bool = False


class Taking(NamedTuple):
    """One player's part in a finished hand, or in the match that the hand ended."""

    number: int
    user: int
    game: str
    stack: int
    """Afterwards."""
    net: int
    took: int
    """From the pot, or of the wagers."""


class TableRow(NamedTuple):
    id: int
    practice: bool
    closed: bool
    state: str


class Span(NamedTuple):
    """From a table's first sitting to the end of its last."""

    table_id: int
    channel: int
    began_at: float
    ended_at: float


_TABLE = "SELECT id, practice, status != 'open', state FROM tables"
_UNDER_WAY = "table_id = ?1 AND user = ?2 AND ended_at IS NULL"
_AT_TABLES = "server = ? AND table_id IN (SELECT value FROM json_each(?))"


async def begin(sql: Sql, server: int, table_id: int, users: Sequence[int], at: float) -> None:
    """For those who have none under way."""
    await sql.run_each(
        "INSERT INTO sittings (server, table_id, user, began_at) SELECT ?3, ?1, ?2, ?4"
        f" WHERE NOT EXISTS (SELECT 1 FROM sittings WHERE {_UNDER_WAY})",
        ((table_id, user, server, at) for user in users),
    )


async def advance(sql: Sql, table_id: int, movements: Sequence[SittingChange]) -> None:
    await sql.run_each(
        "UPDATE sittings SET buy_in = buy_in + ?3, buy_out = buy_out + ?4, stack = stack + ?5"
        f" WHERE {_UNDER_WAY}",
        ((table_id, *movement[:4]) for movement in movements),
    )


async def end(sql: Sql, table_id: int, users: Iterable[int], at: float) -> None:
    await sql.run_each(
        f"UPDATE sittings SET ended_at = max(began_at, ?3) WHERE {_UNDER_WAY}",
        ((table_id, user, at) for user in users),
    )


async def add_takings(sql: Sql, server: int, table_id: int, takings: Sequence[Taking]) -> None:
    await sql.run_each(
        "INSERT INTO takings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((server, table_id, *taking) for taking in takings),
    )


async def sittings(sql: Sql, server: int, tables: Sequence[int]) -> list[Sitting]:
    """In one statement, so that they are of one instant and sum to zero."""
    rows = await sql.rows(
        "SELECT table_id, user, began_at, ended_at, buy_in, buy_out, stack FROM sittings"
        f" INDEXED BY sittings_by_table WHERE {_AT_TABLES} ORDER BY id",
        server,
        json.dumps(list(tables)),
    )
    return [Sitting(*row) for row in rows]


async def takings(sql: Sql, server: int, tables: Sequence[int]) -> list[Taking]:
    rows = await sql.rows(
        "SELECT number, user, game, stack, net, took FROM takings"
        f" WHERE {_AT_TABLES} ORDER BY number",
        server,
        json.dumps(list(tables)),
    )
    return [Taking(*row) for row in rows]


async def table(sql: Sql, server: int, channel: int, table_id: int | None) -> TableRow | None:
    """With no id, the channel's latest."""
    row = await sql.row(
        f"{_TABLE} INDEXED BY tables_by_channel WHERE channel = ? AND server = ?"
        " AND id = coalesce(?, id) ORDER BY id DESC LIMIT 1",
        channel,
        server,
        table_id,
    )
    return TableRow(row[0], bool(row[1]), bool(row[2]), row[3]) if row else None


async def spans(sql: Sql, server: int, since: float, now: float) -> list[Span]:
    """Of the tables at which anyone has sat since then."""
    rows = await sql.rows(
        "SELECT t.id, t.channel, min(began_at), max(coalesce(ended_at, ?3))"
        " FROM tables t JOIN sittings s ON s.table_id = t.id WHERE t.id IN ("
        "   SELECT table_id FROM sittings WHERE server = ?1 AND ended_at >= ?2 UNION"
        "   SELECT table_id FROM sittings WHERE server = ?1 AND ended_at IS NULL"
        ") GROUP BY t.id",
        server,
        since,
        now,
    )
    return [Span(*row) for row in rows]
