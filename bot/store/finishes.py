"""Rows for how each tournament and match finished."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.sql import IN_LIST, ROWS, Sql
from bot.store.tallies import SEASON
from bot.table.events import Share


class Finish(NamedTuple):
    contest: int
    user: int
    place: int
    side: int
    buyins: int
    net: int


class Apart(NamedTuple):
    """The part of a member's winnings that is not from hands or wagers."""

    user: int
    prizes: int
    """Less the buy-ins."""
    tournaments: int
    unwagered: int
    """Matches."""


class MatchRecord(NamedTuple):
    user: int
    won: int
    played: int


_FINISH = "SELECT contest, user, place, side, buyins, net FROM finishes WHERE server = ?1"


async def add(
    sql: Sql, server: int, table_id: int, hand: int, game: str, shares: Iterable[Share], at: float
) -> None:
    """A tournament has no `hand`."""
    contest = await sql.number("SELECT max(contest) FROM finishes WHERE server = ?", server) + 1
    season = await sql.number(f"SELECT {SEASON.format('?')}", server)
    shared = table_id, hand, game, not hand, season, at
    rows = ((server, contest, s.user, *shared, s.place, s.side, s.buyins, s.net) for s in shares)
    await sql.run_many(f"INSERT INTO finishes {ROWS}", rows)


async def of_tournaments(sql: Sql, server: int, season: int, game: str) -> list[Finish]:
    """The oldest first, without those that were cancelled. With no game, of all."""
    query = f"""{_FINISH} AND tournament AND place AND season = ?2 AND ?3 IN (game, '')
        ORDER BY contest"""
    return await sql.records(Finish, query, server, season, game)


async def of_matches(sql: Sql, server: int, game: str) -> list[Finish]:
    query = f"{_FINISH} AND NOT tournament AND game = ?2 ORDER BY contest, side"
    return await sql.records(Finish, query, server, game)


async def match_records(sql: Sql, server: int, tables: Sequence[int]) -> list[MatchRecord]:
    """The most wins first, of those who played a match for no wager at these tables."""
    query = f"""SELECT user, sum(place = 1), count(*) FROM finishes
        WHERE server = ? AND table_id {IN_LIST} AND NOT tournament
        GROUP BY user HAVING NOT min(buyins) ORDER BY 2 DESC, 3, 1"""
    return await sql.records(MatchRecord, query, server, json.dumps(list(tables)))


async def latest_match_game(sql: Sql, server: int) -> str | None:
    query = "SELECT game FROM finishes WHERE server = ? AND NOT tournament ORDER BY contest DESC"
    return await sql.text(f"{query} LIMIT 1", server)


async def of_table(sql: Sql, server: int, table_id: int) -> tuple[int, int] | None:
    """The contest and the season of a table's tournament, if it has given out places."""
    query = """SELECT contest, season FROM finishes WHERE server = ? AND table_id = ?
        AND tournament AND place ORDER BY contest DESC LIMIT 1"""
    row = await sql.row(query, server, table_id)
    return (row[0], row[1]) if row else None


async def apart(sql: Sql, server: int, game: str, season: int, since: float) -> list[Apart]:
    """With no season, in all of them."""
    query = """SELECT user, sum(net * tournament), sum(tournament),
        sum(NOT tournament AND NOT buyins) FROM finishes
        WHERE server = ?1 AND ?2 IN (game, '') AND ?3 IN (season, 0) AND at >= ?4 GROUP BY user"""
    return await sql.records(Apart, query, server, game, season, since)


async def remove_match(sql: Sql, server: int, hand: int) -> list[Finish]:
    """The one that this hand ended."""
    removed = await sql.records(Finish, f"{_FINISH} AND hand = ?2", server, hand)
    await sql.run("DELETE FROM finishes WHERE server = ? AND hand = ?", server, hand)
    return removed


async def add_chips(sql: Sql, server: int, hand: int, user: int, chips: int) -> None:
    query = "UPDATE finishes SET net = net + ? WHERE server = ? AND hand = ? AND user = ?"
    await sql.run(query, chips, server, hand, user)
