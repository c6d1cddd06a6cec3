"""What the search for collusion reads: a server's real-chip hands, a stretch at a time."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import IN_LIST, Sql

_REAL = """hands h JOIN tables t ON t.id = h.table_id AND NOT t.practice AND NOT h.tournament
    AND h.game != ''"""
"""A hand that was damaged before it was migrated has no game."""


class Seating(NamedTuple):
    number: int
    dealt_at: float
    status: str
    game: str
    users: tuple[int, ...]


async def latest(sql: Sql, server: int, before: int) -> int:
    """0 if there is none."""
    query = f"SELECT h.number FROM {_REAL} WHERE h.server = ? AND h.number < ?"
    return await sql.number(f"{query} ORDER BY h.number DESC LIMIT 1", server, before)


async def seatings(sql: Sql, server: int, numbers: range) -> list[Seating]:
    query = f"""SELECT h.number, h.dealt_at, h.status, h.game, h.players FROM {_REAL}
        WHERE h.server = ? AND h.number >= ? AND h.number < ? ORDER BY h.number"""
    rows = await sql.rows(query, server, numbers.start, numbers.stop)
    return [
        Seating(number, at, status, game, tuple(player["id"] for player in json.loads(players)))
        for number, at, status, game, players in rows
    ]


async def facts(sql: Sql, server: int, numbers: Collection[int]) -> dict[int, bytes]:
    query = f"SELECT number, facts FROM hands WHERE server = ? AND number {IN_LIST}"
    return dict(await sql.rows(query, server, json.dumps(list(numbers))))


async def free_chips(sql: Sql, server: int, user: int, since: float) -> int:
    """The starting and daily chips that a member has been given."""
    query = """SELECT sum(amount) FROM transfers WHERE target = (
        SELECT id FROM accounts WHERE server = ? AND kind = 'bankroll' AND table_id = 0 AND user = ?
    ) AND at >= ? AND reason IN ('starting bankroll', 'daily')"""
    return await sql.number(query, server, user, since)
