"""Rows for each member's running totals, and the rankings that are read from them."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.sql import IN_LIST, ROWS, Row, Sql

_QUARTER = 15 * 60
SEASON = "(SELECT coalesce(json_extract(charter, '$.season'), 1) FROM clubs WHERE server = {})"
IN_SEASON = f"season = {SEASON.format('?1')}"
"""A tally's season figures count only in the season that they are from, so that a season's end
rewrites none. The server is `?1`."""
_TALLY = f"""SELECT game, user, played, net, iif({IN_SEASON}, season_played, 0),
    iif({IN_SEASON}, season_net, 0), counts, curve FROM tallies"""


class TallyRow(NamedTuple):
    game: str
    user: int
    played: int
    net: int
    season_played: int
    season_net: int
    counts: str
    curve: str


async def get(sql: Sql, server: int, games: Iterable[str], users: Iterable[int]) -> list[TallyRow]:
    query = f"{_TALLY} WHERE server = ?1 AND game {IN_LIST} AND user {IN_LIST}"
    lists = json.dumps(list(games)), json.dumps(list(users))
    return await sql.records(TallyRow, query, server, *lists)


async def put(sql: Sql, server: int, rows: Iterable[TallyRow]) -> None:
    query = f"""INSERT INTO tallies SELECT *, {SEASON.format("column1")} FROM ({ROWS}) WHERE TRUE
        ON CONFLICT (server, game, user) DO UPDATE SET season = excluded.season,
        played = excluded.played, net = excluded.net, season_played = excluded.season_played,
        season_net = excluded.season_net, counts = excluded.counts, curve = excluded.curve"""
    await sql.run_many(query, ((server, *row) for row in rows))


async def mark(sql: Sql, server: int, before: Sequence[TallyRow], at: float) -> None:
    """These tallies are about to gain a result. Only a quarter's first mark is kept."""
    quarter = int(at // _QUARTER * _QUARTER)
    marks = ((server, row.game, row.user, quarter, row.played, row.net) for row in before)
    await sql.run_many(f"INSERT OR IGNORE INTO tally_marks {ROWS}", marks)


async def correct_marks(
    sql: Sql, server: int, games: Iterable[str], user: int, played: int, net: int, at: float
) -> None:
    """For a result that was added at that time, and has changed by so much."""
    query = f"""UPDATE tally_marks SET played = played + ?, net = net + ?
        WHERE server = ? AND game {IN_LIST} AND user = ? AND at > ?"""
    await sql.run(query, played, net, server, json.dumps(list(games)), user, at)


async def by_bankroll(sql: Sql, server: int) -> list[Row]:
    """Each member, their bankroll and their chips at tables."""
    query = """SELECT m.user, coalesce((
        SELECT balance FROM accounts
        WHERE server = m.server AND kind = 'bankroll' AND table_id = 0 AND user = m.user
    ), 0), coalesce((
        SELECT sum(balance) FROM accounts INDEXED BY chips_at_tables
        WHERE table_id != 0 AND balance > 0 AND server = m.server AND user = m.user
    ), 0) FROM members m WHERE m.server = ?"""
    return await sql.rows(query, server)


async def by_winnings(sql: Sql, server: int, game: str, this_season: bool) -> list[Row]:
    """Each user, their chips, and their hands, matches and tournaments."""
    net, played = ("season_net", "season_played") if this_season else ("net", "played")
    query = f"""SELECT user, {net}, {played} FROM tallies WHERE server = ?1 AND game = ?2
        AND {played} > 0 AND {IN_SEASON if this_season else "TRUE"}"""
    return await sql.rows(query, server, game)


async def by_winnings_since(sql: Sql, server: int, game: str, since: float) -> list[Row]:
    """The same, since a midnight within the last week."""
    query = """SELECT t.user, t.net - k.net, t.played - k.played
        FROM tallies t CROSS JOIN tally_marks k
        WHERE t.server = ?1 AND t.game = ?2 AND k.server = ?1 AND k.game = ?2 AND k.user = t.user
        AND k.at = (SELECT min(at) FROM tally_marks
            WHERE server = ?1 AND game = ?2 AND user = t.user AND at >= ?3)"""
    return await sql.rows(query, server, game, since)
