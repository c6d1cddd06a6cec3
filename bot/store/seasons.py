"""Rows for the tables of past seasons, and for a season's end that awaits its confirmation."""

import json
from collections.abc import Collection, Iterable

from bot.store.database import Row, Sql
from bot.store.sql import ROWS


async def keep(sql: Sql, server: int, season: int, board: str, places: Iterable[Row]) -> None:
    """Each place is user, rank, chips and played."""
    query = f"INSERT INTO season_places {ROWS}"
    await sql.run_many(query, ((server, season, board, *place) for place in places))


async def keep_winnings(sql: Sql, server: int, season: int, left_out: Collection[int]) -> None:
    """A board for each game that was played in the season, and one for all of them together."""
    query = """INSERT INTO season_places SELECT server, ?2, game, user,
        rank() OVER (PARTITION BY game ORDER BY season_net DESC), season_net, season_played
        FROM tallies JOIN members USING (server, user) WHERE server = ?1 AND season_played > 0
        AND user NOT IN (SELECT value FROM json_each(?3))"""
    await sql.run(query, server, season, json.dumps(list(left_out)))


async def kept(sql: Sql, server: int, season: int, board: str) -> list[Row]:
    """Rank, user, name, username, chips and played, for those who are still members."""
    query = """SELECT rank, user, name, username, chips, played FROM season_places
        JOIN members USING (server, user) WHERE server = ? AND season = ? AND board = ?"""
    return await sql.rows(query, server, season, board)


async def reset_to(sql: Sql, server: int, season: int) -> int:
    """What a season that ended with fresh bankrolls set them to: any member's last bankroll in it,
    with the transfer that reset it."""
    query = """SELECT chips + coalesce((
        SELECT iif(a.kind = 'house', amount, -amount)
        FROM transfers JOIN accounts a ON a.id = source
        WHERE key = 'season:' || p.server || ':' || p.season || ':' || p.user
    ), 0) FROM season_places p WHERE server = ? AND season = ? AND board = 'bankroll' LIMIT 1"""
    return await sql.number(query, server, season)


async def start_afresh(sql: Sql, server: int) -> None:
    query = """UPDATE tallies SET season_played = 0, season_net = 0
        WHERE server = ? AND season_played > 0"""
    await sql.run(query, server)
    await sql.run("DELETE FROM season_proposals WHERE server = ?", server)


async def channels_with_chips(sql: Sql, server: int) -> list[int]:
    """Where real chips are in seats or wagers."""
    query = """SELECT DISTINCT channel FROM accounts a INDEXED BY chips_at_tables
        JOIN tables t ON t.id = a.table_id
        WHERE a.table_id != 0 AND a.balance > 0 AND a.server = ? ORDER BY channel"""
    return await sql.column(query, server)


async def propose(sql: Sql, server: int, admin: int, row: Row) -> None:
    """The row is ticket, fresh, reason and time. It takes the place of the admin's last."""
    await sql.run("REPLACE INTO season_proposals VALUES (?, ?, ?, ?, ?, ?)", server, admin, *row)


async def take_proposal(sql: Sql, server: int, admin: int, ticket: int) -> Row | None:
    """Fresh, reason and time. It can be taken only once."""
    where = "FROM season_proposals WHERE server = ? AND admin = ? AND ticket = ?"
    row = await sql.row(f"SELECT fresh, reason, at {where}", server, admin, ticket)
    await sql.run(f"DELETE {where}", server, admin, ticket)
    return row
