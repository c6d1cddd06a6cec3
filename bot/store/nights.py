"""Rows for the night's books: sittings, and what each hand or match did to each player."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.sql import IN_LIST, ROWS, Sql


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


class PastTable(NamedTuple):
    id: int
    practice: bool
    closed: bool


class Span(NamedTuple):
    """From a table's first sitting to the end of its last."""

    table_id: int
    channel: int
    began_at: float
    ended_at: float


_UNDER_WAY = "table_id = ?1 AND user = ?2 AND ended_at IS NULL"
_OF_A_HAND = "server = ? AND table_id = ? AND number = ?"
_AT_TABLES = f"server = ? AND table_id {IN_LIST}"


async def begin(sql: Sql, server: int, table_id: int, users: Sequence[int], at: float) -> None:
    """For those who have none under way."""
    query = f"""INSERT INTO sittings (server, table_id, user, began_at) SELECT ?3, ?1, ?2, ?4
        WHERE NOT EXISTS (SELECT 1 FROM sittings WHERE {_UNDER_WAY})"""
    await sql.run_each(query, ((table_id, user, server, at) for user in users))


async def advance(sql: Sql, table_id: int, movements: Sequence[SittingChange]) -> None:
    query = f"""UPDATE sittings SET buy_in = buy_in + a, buy_out = buy_out + b, stack = stack + c
        FROM (SELECT column1, column2, sum(column3) a, sum(column4) b, sum(column5) c
            FROM ({ROWS}) GROUP BY 1, 2)
        WHERE table_id = column1 AND user = column2 AND ended_at IS NULL"""
    await sql.run_many(query, ((table_id, *movement[:4]) for movement in movements))


async def end(sql: Sql, table_id: int, users: Iterable[int], at: float) -> None:
    query = f"UPDATE sittings SET ended_at = max(began_at, ?3) WHERE {_UNDER_WAY}"
    await sql.run_each(query, ((table_id, user, at) for user in users))


async def add_takings(sql: Sql, server: int, table_id: int, takings: Sequence[Taking]) -> None:
    rows = ((server, table_id, *taking) for taking in takings)
    await sql.run_many(f"INSERT INTO takings {ROWS}", rows)


async def home(sql: Sql, table_id: int) -> int:
    """The table under which this one's books are kept."""
    return await sql.number("SELECT iif(lobby, lobby, id) FROM tables WHERE id = ?", table_id)


async def takings_of_hand(sql: Sql, server: int, table_id: int, number: int) -> list[Taking]:
    query = f"SELECT number, user, game, stack, net, took FROM takings WHERE {_OF_A_HAND}"
    return await sql.records(Taking, f"{query} AND game != 'tournament'", server, table_id, number)


async def drop_takings(sql: Sql, server: int, table_id: int, number: int) -> None:
    await sql.run(f"DELETE FROM takings WHERE {_OF_A_HAND}", server, table_id, number)


async def biggest_pot(sql: Sql, server: int, user: int, game: str) -> tuple[int, int]:
    """The chips and the hand's number. It reads all of the member's hands."""
    query = """SELECT k.took, k.number FROM results r CROSS JOIN hands h USING (server, number)
        CROSS JOIN tables t ON t.id = h.table_id CROSS JOIN takings k
        ON (k.server, k.table_id, k.number, k.user) = (?1, iif(lobby, lobby, t.id), r.number, ?2)
        WHERE r.server = ?1 AND r.user = ?2 AND k.game = ?3 AND k.took > 0
        ORDER BY k.took DESC, k.number DESC LIMIT 1"""
    chips, number = await sql.row(query, server, user, game) or (0, 0)
    return chips, number


async def correct_sitting(sql: Sql, table_id: int, user: int, stack: int, bankroll: int) -> None:
    """Their latest gains so much in each. What a bankroll gives comes off what was cashed out, and
    beyond that counts as bought in."""
    query = """UPDATE sittings SET stack = stack + ?3, buy_out = max(0, buy_out + ?4),
        buy_in = buy_in + max(0, -buy_out - ?4)
        WHERE id = (SELECT max(id) FROM sittings WHERE table_id = ?1 AND user = ?2)"""
    await sql.run(query, table_id, user, stack, bankroll)


async def sittings(sql: Sql, server: int, tables: Sequence[int]) -> list[Sitting]:
    """In one statement, so that they are of one instant and sum to zero."""
    query = f"""SELECT table_id, user, began_at, ended_at, buy_in, buy_out, stack FROM sittings
        INDEXED BY sittings_by_table WHERE {_AT_TABLES} ORDER BY id"""
    return await sql.records(Sitting, query, server, json.dumps(list(tables)))


async def takings(sql: Sql, server: int, tables: Sequence[int]) -> list[Taking]:
    query = f"SELECT number, user, game, stack, net, took FROM takings WHERE {_AT_TABLES}"
    return await sql.records(Taking, f"{query} ORDER BY number", server, json.dumps(list(tables)))


async def table(sql: Sql, server: int, channel: int, table_id: int | None) -> PastTable | None:
    """With no id, the channel's latest. For one of a night's tables, its lobby."""
    query = """SELECT id, practice, status != 'open' FROM tables WHERE id = (
        SELECT iif(lobby, lobby, id) FROM tables INDEXED BY tables_by_channel
        WHERE channel = ? AND server = ? AND coalesce(?, id) IN (id, lobby)
        ORDER BY id DESC LIMIT 1)"""
    row = await sql.row(query, channel, server, table_id)
    return PastTable(row[0], bool(row[1]), bool(row[2])) if row else None


async def open_lobby(sql: Sql, channel: int, table_id: int) -> int:
    """Of a table, or else of a channel's latest, if its night or tournament goes on."""
    query = """SELECT id FROM tables WHERE status = 'open' AND id = (SELECT lobby FROM tables
        WHERE id = iif(?2, ?2, (SELECT max(id) FROM tables WHERE channel = ?1)))"""
    return await sql.number(query, channel, table_id)


async def spans(sql: Sql, server: int, since: float, now: float) -> list[Span]:
    """Of the tables at which anyone has sat since then."""
    query = """SELECT t.id, t.channel, min(began_at), max(coalesce(ended_at, ?3))
        FROM tables t JOIN sittings s ON s.table_id = t.id WHERE t.id IN (
            SELECT table_id FROM sittings WHERE server = ?1 AND ended_at >= ?2 UNION
            SELECT table_id FROM sittings WHERE server = ?1 AND ended_at IS NULL
        ) GROUP BY t.id"""
    return await sql.records(Span, query, server, since, now)
