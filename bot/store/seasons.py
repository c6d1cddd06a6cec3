"""Rows for the tables of past seasons, and for a season's end that awaits its confirmation."""

import json
from collections.abc import Collection

from bot.store.database import Row, Sql
from bot.store.tallies import IN_SEASON


async def leaders(sql: Sql, server: int, most: int, also: Collection[int]) -> list[Row]:
    """User, name, username, winnings and played in this season: for the first so many, whoever
    equals the last of those, and any of `also` who have played."""
    query = f"""WITH everyone AS (
        SELECT user, name, username, season_net, season_played FROM tallies
        JOIN members USING (server, user) WHERE server = ?1 AND game = '' AND season_played > 0
        AND {IN_SEASON}
    ) SELECT * FROM everyone WHERE user IN (SELECT value FROM json_each(?3)) OR season_net >= (
        SELECT min(season_net) FROM (SELECT * FROM everyone ORDER BY season_net DESC LIMIT ?2))"""
    return await sql.rows(query, server, most, json.dumps(list(also)))


async def keep_bankrolls(
    sql: Sql, server: int, season: int, left_out: Collection[int], forfeited: Collection[int]
) -> None:
    """With chips at tables, unless those are forfeited."""
    query = """INSERT INTO season_places
        SELECT ?1, ?2, 'bankroll', user, rank() OVER (ORDER BY chips DESC), chips, 0 FROM (
            SELECT user, coalesce((
                SELECT balance FROM accounts
                WHERE server = ?1 AND kind = 'bankroll' AND table_id = 0 AND user = m.user
            ), 0) + coalesce((
                SELECT sum(balance) FROM accounts INDEXED BY chips_at_tables
                WHERE table_id != 0 AND balance > 0 AND server = ?1 AND user = m.user
                AND user NOT IN (SELECT value FROM json_each(?4))
            ), 0) AS chips
            FROM members m WHERE server = ?1 AND user NOT IN (SELECT value FROM json_each(?3)))"""
    await sql.run(query, server, season, json.dumps(list(left_out)), json.dumps(list(forfeited)))


async def keep_winnings(sql: Sql, server: int, season: int, left_out: Collection[int]) -> None:
    """A board for each game that was played in the season, and one for all of them together."""
    query = f"""INSERT INTO season_places SELECT server, ?2, game, user,
        rank() OVER (PARTITION BY game ORDER BY season_net DESC), season_net, season_played
        FROM tallies JOIN members USING (server, user) WHERE server = ?1 AND season_played > 0
        AND {IN_SEASON} AND user NOT IN (SELECT value FROM json_each(?3))"""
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


async def drop_proposals(sql: Sql, server: int) -> None:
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
