"""A season's league table, folded from the places in its tournaments."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import isqrt

from bot.club import places, settings
from bot.club.places import Places, Score
from bot.store import clubs, finishes, seasons
from bot.store.database import Sql
from bot.store.finishes import Finish

SMALLEST_FIELD = 3
"""A smaller one earns no points. Two friends could otherwise play each other for them all day."""


def points(entrants: int, buyins: int, place: int) -> int:
    """100 × √(entrants ÷ buy-ins) ÷ (place + 1). It is worked out exactly, and a half rounds up."""
    twice = isqrt(200**2 * entrants // (buyins * (place + 1) ** 2))
    return (twice + 1) // 2


def scores(results: Sequence[Finish], best: int | None) -> list[Score]:
    entrants = Counter(one.contest for one in results)
    earned: defaultdict[int, list[int]] = defaultdict(list)
    for one in results:
        earned[one.user].append(points(entrants[one.contest], one.buyins, one.place))
    return [
        Score(user, sum(sorted(each, reverse=True)[:best]), tournaments=len(each))
        for user, each in earned.items()
    ]


async def best_of(sql: Sql, server: int, season: int) -> int | None:
    """How many of a member's results count, if not all. A season that has ended keeps its own."""
    club = await settings.read(sql, server)
    return club.league_best if season == club.season else await seasons.best(sql, server, season)


async def table(sql: Sql, server: int, season: int, game: str = "", after: int = 0) -> Places:
    """As it stands, or as it stood `after` one tournament. One that earned no points has none."""
    results = await finishes.of_tournaments(sql, server, season, game)
    entrants = Counter(one.contest for one in results)
    if after and entrants[after] < SMALLEST_FIELD:
        return ()
    results = [one for one in results if entrants[one.contest] >= SMALLEST_FIELD]
    results = [one for one in results if not after or one.contest <= after]
    best, final = await best_of(sql, server, season), False
    if season == (await settings.read(sql, server)).season:
        counted = set(await clubs.members(sql, server))
    else:
        counted, final = {row[0] for row in await seasons.kept(sql, server, season, "")}, True
    now = [one for one in scores(results, best) if one.user in counted]
    ranked = await places.ranked(sql, server, now, final)
    if final and not after:
        return ranked
    earlier = [one for one in results if one.contest != results[-1].contest]
    was = places.ranks(one for one in scores(earlier, best) if one.user in counted)
    return tuple(p._replace(rose=was[p.user] - p.rank) if p.user in was else p for p in ranked)
