"""Rows for the tables and the stories of past seasons, and for a season's coming end."""

import json
from collections.abc import Collection

from bot.store.database import Row, Sql
from bot.store.introspection import listed
from bot.store.tallies import IN_SEASON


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
    """Each user, their chips and how much they played. Some may have been deleted since."""
    query = """SELECT user, chips, played FROM season_places
        WHERE server = ? AND season = ? AND board = ?"""
    return await sql.rows(query, server, season, board)


async def note_end(sql: Sql, server: int, season: int, best: int | None, untold: bool) -> None:
    query = """INSERT INTO season_ends VALUES (?1, ?2, ?3, ?4,
        (SELECT coalesce(max(number), 0) FROM hands WHERE server = ?1),
        (SELECT json_group_array(number) FROM hands WHERE status = 'open' AND id IN (
            SELECT (SELECT max(id) FROM hands WHERE table_id = t.id) FROM tables t
            WHERE server = ?1 AND status != 'done')))"""
    await sql.run(query, server, season, best, untold)


async def ended_after(sql: Sql, server: int, hand: int) -> bool:
    """Whether a season has ended since this hand did. Times cannot tell: a clock may go back."""
    query = """SELECT count(*) FROM season_ends WHERE server = ?1 AND last_hand >= ?2
        AND ?2 NOT IN (SELECT value FROM json_each(open_hands))"""
    return bool(await sql.number(query, server, hand))


async def best(sql: Sql, server: int, season: int) -> int | None:
    query = "SELECT best FROM season_ends WHERE server = ? AND season = ?"
    return await sql.number(query, server, season) or None


async def untold(sql: Sql) -> list[Row]:
    """The server and the number of each season whose story has yet to be posted."""
    return await sql.rows("SELECT server, season FROM season_ends WHERE untold")


async def note_told(sql: Sql, server: int, season: int) -> None:
    query = "UPDATE season_ends SET untold = 0 WHERE server = ? AND season = ?"
    await sql.run(query, server, season)


async def clubs_with_a_last_day(sql: Sql) -> list[int]:
    query = """SELECT server FROM clubs WHERE removed_at IS NULL
        AND CASE WHEN json_valid(charter) THEN json_extract(charter, '$.season_ends') NOTNULL END"""
    return await sql.column(query)


async def latest_channels(sql: Sql, server: int, most: int) -> list[int]:
    """Where the club has played for its chips, the latest first."""
    query = """SELECT channel FROM tables WHERE server = ? AND NOT (practice OR lobby)
        GROUP BY channel ORDER BY max(id) DESC LIMIT ?"""
    return await sql.column(query, server, most)


async def sittings(sql: Sql, server: int, since: float, until: float) -> list[Row]:
    """The user, the start and the net of each that began between two times."""
    query = """SELECT user, began_at, buy_out + stack - buy_in AS net FROM sittings
        WHERE server = ? AND began_at > ? AND began_at <= ?"""
    return await listed(sql, "json_array(user, began_at, net)", query, server, since, until)


async def biggest_pot(
    sql: Sql, server: int, since: float, until: float, users: Collection[int]
) -> Row | None:
    """The user, the chips and the hand's number, of the hands dealt between two times."""
    last = "coalesce((SELECT max(number) FROM hands WHERE server = ?1 AND dealt_at <= {}), 0)"
    query = f"""SELECT user, took, number FROM takings WHERE server = ?1 AND took > 0
        AND number > {last.format("?2")} AND number <= {last.format("?3")}
        AND game != 'tournament' AND user IN (SELECT value FROM json_each(?4))
        ORDER BY took DESC, number LIMIT 1"""
    return await sql.row(query, server, since, until, json.dumps(list(users)))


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
