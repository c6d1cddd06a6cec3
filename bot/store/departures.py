"""Rows for the stacks that members have lately taken from cash tables."""

from typing import NamedTuple

from bot.store.database import Sql

_AT_BLINDS = "server = ?1 AND user = ?2 AND small_blind = ?3 AND big_blind = ?4"


class SeatAt(NamedTuple):
    server: int
    user: int
    small_blind: int
    big_blind: int
    table_id: int


async def add(sql: Sql, seat: SeatAt, stack: int, at: float, since: float) -> None:
    """It takes the place of any that they brought to this table. Older rows go."""
    query = "DELETE FROM departures WHERE server = ? AND (at < ? OR (user = ? AND brought_to = ?))"
    await sql.run(query, seat.server, since, seat.user, seat.table_id)
    await sql.run("INSERT INTO departures VALUES (?, ?, ?, ?, ?, ?, 0)", *seat[:4], stack, at)


async def brought(sql: Sql, seat: SeatAt, chips: int) -> None:
    query = f"UPDATE departures SET brought_to = ?5 WHERE {_AT_BLINDS} AND stack <= ?6"
    await sql.run(query, *seat, chips)


async def largest(sql: Sql, seat: SeatAt, since: float) -> int:
    query = f"SELECT max(stack) FROM departures WHERE {_AT_BLINDS} AND at >= ?5"
    return await sql.number(query, *seat[:4], since)


async def within_reach(sql: Sql, server: int, user: int) -> int:
    """Their chips at tables, less any wager or buy-in that is in play."""
    query = """SELECT sum(balance) FROM accounts a WHERE server = ? AND user = ? AND table_id != 0
        AND (kind = 'seat' OR NOT EXISTS (SELECT 1 FROM sittings s WHERE ended_at IS NULL
        AND (s.table_id, s.user) = (a.table_id, a.user) AND stack >= balance))"""
    return await sql.number(query, server, user)
