"""Leaderboards and statistics, read from the running totals."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import Literal, NamedTuple

from bot.club import restrictions, settings
from bot.club.members import Name, shown_names
from bot.club.totals import ALL_GAMES, Counts, Curve
from bot.games.catalog import GAMES
from bot.store import bankrolls, codec, seasons, tallies
from bot.store.database import DatabaseClient, Row, Sql, snapshot
from bot.text.phrases import Refusal

BANKROLLS = "bankroll"
"""A board is this, or the game whose winnings it ranks."""


class RankedMember(NamedTuple):
    rank: int
    user: int
    name: str
    username: str
    chips: int
    played: int
    """Hands and matches."""


Places = tuple[RankedMember, ...]
By = Literal["bankroll", "week", "season", "ever"]
LeftOut = Literal["suspended", "deleted"]


class Query(NamedTuple):
    by: By = "bankroll"
    game: str = ALL_GAMES
    season: int = 0
    """The one being played, if none is given."""


class Board(NamedTuple):
    query: Query
    """It names a season only if that has ended."""
    places: Places
    season: int
    monday: date


class Statistics(NamedTuple):
    game: str
    played: int
    net: int
    season_net: int
    points: tuple[tuple[int, int], ...]
    """Winnings so far, by hands and matches played."""
    counts: Counts
    style: Counts
    """Of the hands whose first rounds of betting can be compared."""


class Standings(DatabaseClient):
    async def board(self, server: int, query: Query, now: float) -> Board:
        """On a connection of its own, since it reads a row for every member."""
        async with snapshot(self._database.path) as sql:
            return await _board(sql, server, query, now)

    async def statistics(self, server: int, user: int, game: str) -> Statistics | None:
        """None for someone who has finished nothing."""
        wanted = [game] if game else [ALL_GAMES, *GAMES]
        rows = {r.game: r for r in await tallies.get(self._database.reader, server, wanted, [user])}
        if game not in rows:
            return None
        counts = {key: codec.load(Counts, row.counts) for key, row in rows.items() if key}
        alike = [counted for key, counted in counts.items() if game or has_blinds(key)]
        total = rows[game]
        points = codec.load(Curve, total.curve).points(total.played, total.net)
        every, style = sum(counts.values(), Counts()), sum(alike, Counts())
        return Statistics(game, total.played, total.net, total.season_net, points, every, style)


async def _board(sql: Sql, server: int, query: Query, now: float) -> Board:
    club = await settings.read(sql, server)
    _check(query, club.season)
    by, game, season = query
    since = club.midnight(now, -club.day(now).weekday())
    monday = club.day(since)
    board = BANKROLLS if by == "bankroll" else game
    if season not in (0, club.season):
        # Ranks stay as they were, so that nobody inherits a crown from a member who has gone.
        rows = await seasons.kept(sql, server, season, board)
        places = _in_order(RankedMember(*row) for row in rows)
        return Board(query, await told_apart(sql, server, places), season, monday)
    if by == "week":
        places = ranked(await tallies.by_winnings_since(sql, server, game, since))
    elif by == "bankroll":
        places = ranked(await _bankrolls(sql, server))
    else:
        places = ranked(await tallies.by_winnings(sql, server, game, this_season=by == "season"))
    return Board(Query(by, game), await told_apart(sql, server, places), club.season, monday)


def has_blinds(game: str) -> bool:
    return GAMES[game].betting and all(rule.name != "ante" for rule in GAMES[game].house_rules)


def _check(query: Query, current: int) -> None:
    if query.game and query.by == "bankroll":
        raise Refusal("One bankroll serves every game. Leave out the game, or rank by winnings.")
    if query.season and query.by in ("week", "ever"):
        raise Refusal("A past season can be ranked only by its own winnings, or by bankroll.")
    if not 0 <= query.season <= current:
        raise Refusal(
            "There is no season {n:d}. The club is in season {now:d}.", n=query.season, now=current
        )


def ranked(rows: Iterable[Row]) -> Places:
    """Equals share a rank, and the next is skipped: 1, 2, 2, 4."""
    places = _in_order(RankedMember(0, *row) for row in rows)
    ranks: dict[int, int] = {}
    return tuple(
        RankedMember(ranks.setdefault(place.chips, number), *place[1:])
        for number, place in enumerate(places, 1)
    )


async def left_out(
    sql: Sql, server: int, users: Collection[int], season: int, at: float
) -> dict[int, LeftOut]:
    """Of a season's final tables: whoever is suspended, or wiped their losses by deleting their
    data."""
    return {
        user: "suspended" if own.suspended(at) else "deleted"
        for user, own in (await restrictions.of_each(sql, server, users)).items()
        if own.suspended(at) or own.deleted_in_season == season
    }


async def told_apart(sql: Sql, server: int, places: Places) -> Places:
    """With the username in each name that another member of the club shares."""
    own = {place.user: Name(place.name, place.username) for place in places}
    shown = await shown_names(sql, server, own, own)
    return tuple(
        place if place.name == (name := shown[place.user].name) else place._replace(name=name)
        for place in places
    )


async def with_forfeits_at_tables(sql: Sql, server: int) -> set[int]:
    held = await restrictions.of_each(
        sql, server, await bankrolls.with_chips_at_tables(sql, server)
    )
    return {user for user, own in held.items() if own.forfeit}


async def _bankrolls(sql: Sql, server: int) -> list[Row]:
    """With chips at tables, unless those are forfeited."""
    rows = await tallies.by_bankroll(sql, server)
    forfeited = await with_forfeits_at_tables(sql, server)
    return [
        (user, name, username, bankroll if user in forfeited else bankroll + at_tables, 0)
        for user, name, username, bankroll, at_tables in rows
    ]


def _in_order(places: Iterable[RankedMember]) -> Places:
    return tuple(sorted(places, key=lambda p: (-p.chips, p.name.casefold(), p.user)))
