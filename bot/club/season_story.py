"""What a season that has ended is remembered for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import groupby
from typing import NamedTuple

from bot.club import league, settings, standings
from bot.club.members import Name, shown_names
from bot.club.places import Places, RankedMember, first_of
from bot.club.standings import Query
from bot.store import log, seasons
from bot.store.database import Sql

_SMALL_HOURS = 6 * 3600
"""Whoever sits down this soon after midnight is playing in the evening before."""


class Feat(NamedTuple):
    holders: tuple[Name, ...]
    figure: int
    hand: int = 0
    day: date | None = None


class Leaders(NamedTuple):
    winnings: Places
    points: Places
    best: int | None

    @property
    def by_points(self) -> bool:
        """A club that has set how many results count plays for its league. So does one in which
        no chips were won."""
        ahead = any(place.score > 0 for place in self.winnings)
        return bool(self.points) and (self.best is not None or not ahead)

    @property
    def deciding(self) -> Places:
        return self.points if self.by_points else self.winnings

    @property
    def champions(self) -> list[RankedMember]:
        return first_of(self.deciding)


class Story(NamedTuple):
    entry: log.Entry
    """Of the season's end."""
    bankroll: int | None
    """What everyone starts the next with, if bankrolls are fresh."""
    leaders: Leaders
    biggest_pot: Feat | None
    biggest_night: Feat | None
    longest_streak: Feat | None
    """Of winning nights, among those that the member came to."""
    most_nights: Feat | None


async def read(sql: Sql, server: int, season: int) -> Story:
    club, entry = await settings.read(sql, server), await log.season_end(sql, server, season)
    assert entry is not None
    before = await log.season_end(sql, server, season - 1)
    span = before.at if before else 0, entry.at
    leaders = Leaders(
        await standings.winnings(sql, server, Query("season", season=season)),
        await league.table(sql, server, season),
        await league.best_of(sql, server, season),
    )
    users = [row[0] for row in await seasons.kept(sql, server, season, "")]
    names = await shown_names(sql, server, users, {})
    nights: defaultdict[int, Counter[date]] = defaultdict(Counter)
    for user, began_at, net in await seasons.sittings(sql, server, *span):
        if user in names:
            nights[user][club.day(began_at - _SMALL_HOURS)] += net
    pot = await seasons.biggest_pot(sql, server, *span, names)
    return Story(
        entry,
        await seasons.reset_to(sql, server, season) if entry.detail else None,
        leaders,
        Feat((names[pot[0]],), pot[1], hand=pot[2]) if pot else None,
        _biggest_night(nights, names),
        _most({user: _streak(own) for user, own in nights.items()}, names),
        _most({user: len(own) for user, own in nights.items()}, names),
    )


def _biggest_night(nights: Mapping[int, Counter[date]], names: Mapping[int, Name]) -> Feat | None:
    each = ((-net, day, user) for user, own in nights.items() for day, net in own.items())
    loss, day, user = min(each, default=(0, None, 0))
    return Feat((names[user],), -loss, day=day) if loss < 0 else None


def _streak(nights: Counter[date]) -> int:
    runs = groupby(nights[day] > 0 for day in sorted(nights))
    return max((len(list(run)) for won, run in runs if won), default=0)


def _most(counts: Mapping[int, int], names: Mapping[int, Name]) -> Feat | None:
    most = max(counts.values(), default=0)
    holders: Iterable[Name] = (names[user] for user, count in counts.items() if count == most)
    return Feat(tuple(sorted(holders)), most) if most else None
