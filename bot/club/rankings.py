"""Members in order, by their chips or by their winnings."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.club import restrictions
from bot.club.members import Name, shown_names
from bot.store import seasons, tallies
from bot.store.database import Row, Sql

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


def ranked(rows: Iterable[Row]) -> Places:
    """Equals share a rank, and the next is skipped: 1, 2, 2, 4."""
    places = _in_order(RankedMember(0, *row) for row in rows)
    ranks: dict[int, int] = {}
    return tuple(
        RankedMember(ranks.setdefault(place.chips, number), *place[1:])
        for number, place in enumerate(places, 1)
    )


async def this_season(sql: Sql, server: int, board: str) -> Places:
    if board == BANKROLLS:
        return ranked(await _bankrolls(sql, server))
    return ranked(await tallies.by_winnings(sql, server, board, this_season=True))


async def contenders(sql: Sql, server: int, board: str, season: int, at: float) -> Places:
    """A season's final table."""
    places = await this_season(sql, server, board)
    out = await left_out(sql, server, places, season, at)
    return ranked(place[1:] for place in places if place.user not in out)


async def left_out(
    sql: Sql, server: int, places: Places, season: int, at: float
) -> dict[int, Literal["suspended", "deleted"]]:
    """Of a season's final table: whoever is suspended, or wiped their losses by deleting their
    data."""
    held = await restrictions.of_each(sql, server, [place.user for place in places])
    return {
        user: "suspended" if own.suspended(at) else "deleted"
        for user, own in held.items()
        if own.suspended(at) or own.deleted_in_season == season
    }


async def told_apart(sql: Sql, server: int, places: Places) -> Places:
    """With the username in each name that another member of the club shares."""
    own = {place.user: Name(place.name, place.username) for place in places}
    shown = await shown_names(sql, server, own, own)
    return tuple(place._replace(name=shown[place.user].name) for place in places)


async def past_season(sql: Sql, server: int, season: int, board: str) -> Places:
    """Ranks stay as they were, so that nobody inherits a crown from a member who has gone."""
    return _in_order(RankedMember(*row) for row in await seasons.kept(sql, server, season, board))


async def _bankrolls(sql: Sql, server: int) -> list[Row]:
    """With chips at tables, unless those are forfeited."""
    rows = await tallies.by_bankroll(sql, server)
    held = await restrictions.of_each(
        sql, server, [user for user, *_, at_tables in rows if at_tables]
    )
    forfeited = {user for user, own in held.items() if own.forfeit}
    return [
        (user, name, username, bankroll if user in forfeited else bankroll + at_tables, 0)
        for user, name, username, bankroll, at_tables in rows
    ]


def _in_order(places: Iterable[RankedMember]) -> Places:
    return tuple(sorted(places, key=lambda p: (-p.chips, p.name.casefold(), p.user)))
