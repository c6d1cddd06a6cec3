"""Members in order, for any leaderboard."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from bot.club import restrictions
from bot.club.members import Name, shown_names
from bot.store import clubs
from bot.store.database import Sql

LeftOut = Literal["suspended", "deleted"]


class Score(NamedTuple):
    user: int
    """An imported player who is no member has a negative number."""
    score: int
    """Chips, points or a rating."""
    played: int = 0
    """Hands, matches and imported games."""
    tournaments: int = 0


class RankedMember(NamedTuple):
    rank: int
    user: int
    name: str
    username: str
    score: int
    played: int = 0
    tournaments: int = 0
    rose: int | None = None
    """In a league, how many places up they went with its latest tournament."""


Places = tuple[RankedMember, ...]


def ranks(scores: Iterable[Score]) -> dict[int, int]:
    """By user. Equals share a rank, and the next is skipped: 1, 2, 2, 4."""
    first_with: dict[int, int] = {}
    in_order = enumerate(sorted(scores, key=lambda one: -one.score), 1)
    return {one.user: first_with.setdefault(one.score, number) for number, one in in_order}


async def ranked(
    sql: Sql,
    server: int,
    scores: Iterable[Score],
    final: bool = False,
    guests: dict[int, Name] | None = None,
) -> Places:
    """Without those who have deleted their data. In a `final` table the others keep their ranks,
    so that nobody inherits a crown. `guests` are the names of those who are no members."""
    scores = list(scores)
    names = await shown_names(sql, server, {one.user for one in scores}, guests or {})
    shown = [one for one in scores if one.user in names]
    rank = ranks(scores if final else shown)
    places = (RankedMember(rank[one.user], one.user, *names[one.user], *one[1:]) for one in shown)
    return tuple(sorted(places, key=lambda p: (p.rank, p.name.casefold(), p.user)))


def first_of(places: Places) -> list[RankedMember]:
    """Nobody leads without being ahead."""
    return [place for place in places if place.rank == 1 and place.score > 0]


def without(places: Places, users: Collection[int]) -> Places:
    kept = [place for place in places if place.user not in users]
    rank = ranks(Score(place.user, place.score) for place in kept)
    return tuple(place._replace(rank=rank[place.user]) for place in kept)


async def left_out(sql: Sql, server: int, season: int, at: float) -> dict[int, LeftOut]:
    """Of a season's final tables: whoever is suspended, or wiped their losses by deleting their
    data."""
    everyone = await restrictions.of_each(sql, server, await clubs.members(sql, server))
    return {
        user: "suspended" if own.suspended(at) else "deleted"
        for user, own in everyone.items()
        if own.suspended(at) or own.deleted_in_season == season
    }
