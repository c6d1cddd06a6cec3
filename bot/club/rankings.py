"""Members in order, by their chips or by their winnings."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.club import conduct
from bot.store import seasons, tallies
from bot.store.database import Row, Sql

BANKROLLS = "bankroll"
"""A board is this, or the game whose winnings it ranks."""


class Place(NamedTuple):
    rank: int
    user: int
    name: str
    username: str
    chips: int
    played: int
    """Hands and matches."""


Places = tuple[Place, ...]


def ranked(rows: Iterable[Row]) -> Places:
    """Equals share a rank, and the next is skipped: 1, 2, 2, 4."""
    places = _in_order(Place(0, *row) for row in rows)
    ranks: dict[int, int] = {}
    return tuple(
        Place(ranks.setdefault(place.chips, number), *place[1:])
        for number, place in enumerate(places, 1)
    )


async def this_season(sql: Sql, server: int, board: str) -> Places:
    if board == BANKROLLS:
        return ranked(await tallies.by_bankroll(sql, server))
    return ranked(await tallies.by_winnings(sql, server, board, this_season=True))


async def contenders(sql: Sql, server: int, board: str, season: int, at: float) -> Places:
    """A season's final table. It has nobody who is suspended, or who wiped their losses by
    deleting their data."""
    places = await this_season(sql, server, board)
    held = await conduct.of_each(sql, server, [place.user for place in places])
    out = {u for u, own in held.items() if own.suspended(at) or own.deleted_in_season == season}
    return ranked(place[1:] for place in places if place.user not in out)


async def past_season(sql: Sql, server: int, season: int, board: str) -> Places:
    """Ranks stay as they were, so that nobody inherits a crown from a member who has gone."""
    return _in_order(Place(*row) for row in await seasons.kept(sql, server, season, board))


def _in_order(places: Iterable[Place]) -> Places:
    return tuple(sorted(places, key=lambda p: (-p.chips, p.name.casefold(), p.user)))
