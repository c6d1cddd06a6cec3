"""The night's books: who sat where, what they brought, and what they took home."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple, TypeVar

from bot.club import settings
from bot.club.members import Name, shown_names
from bot.games.catalog import GAMES
from bot.store import erasures, finishes, nights, sizes
from bot.store.database import Database, DatabaseClient, Sql
from bot.store.finishes import MatchRecord
from bot.store.long_reads import LongReads
from bot.store.nights import PastTable, Sitting, Span, Taking

__all__ = ["PastTable", "Sitting", "Span", "Taking"]

T = TypeVar("T")

TOURNAMENT = "tournament"
"""Stands for the game, in the takings of its prizes."""

_MOST_ROWS_AT_ONCE = 5000
"""Books with more would hold up the tables while they were read and added up."""
_LOOK_BACK = 24 * 3600
_LONGEST_LULL = 6 * 3600


class NightResult(NamedTuple):
    """One player's sittings, added up."""

    user: int
    buy_in: int
    buy_out: int
    stack: int
    seated: bool

    @property
    def net(self) -> int:
        return self.buy_out + self.stack - self.buy_in


class NightPot(NamedTuple):
    """A hand's, or the wagers of the match that it ended."""

    number: int
    game: str
    takings: tuple[Taking, ...]

    @property
    def chips(self) -> int:
        return sum(taking.took for taking in self.takings)

    @property
    def match(self) -> bool:
        return self.game == TOURNAMENT or not GAMES[self.game].betting


@dataclass(frozen=True, slots=True)
class Night:
    """The books of one table or several, as of each one's last finished hand."""

    day: date | None
    """When it began, in the club's time zone. None if nobody sat down."""
    sittings: tuple[Sitting, ...]
    pots: tuple[NightPot, ...]
    names: Mapping[int, Name]
    matches: tuple[MatchRecord, ...] = ()
    """Of those who played one for no wager, since the chips do not show who won it."""

    @property
    def only_unwagered_matches(self) -> bool:
        return bool(self.matches) and not any(one.buy_in for one in self.sittings)

    @property
    def results(self) -> list[NightResult]:
        """The biggest winner first."""
        totals: dict[int, NightResult] = {}
        for _, user, _, ended_at, buy_in, buy_out, stack in self.sittings:
            was = totals.get(user, NightResult(user, 0, 0, 0, seated=False))
            chips = was.buy_in + buy_in, was.buy_out + buy_out, was.stack + stack
            totals[user] = NightResult(user, *chips, seated=was.seated or ended_at is None)
        return sorted(totals.values(), key=lambda result: -result.net)

    @property
    def biggest_pot(self) -> NightPot | None:
        pots = (pot for pot in self.pots if pot.chips and pot.game != TOURNAMENT)
        return max(pots, key=lambda pot: pot.chips, default=None)


def latest_night(spans: Iterable[Span]) -> list[Span]:
    """The last run of play with no long lull in it, so that neither midnight nor a wrong time
    zone cuts a night in two. The earliest table comes first."""
    night: list[Span] = []
    for span in sorted(spans, key=lambda span: -span.ended_at):
        if night and span.ended_at < min(other.began_at for other in night) - _LONGEST_LULL:
            break
        night.append(span)
    return sorted(night)


class Nights(DatabaseClient):
    def __init__(self, database: Database, long_reads: LongReads) -> None:
        super().__init__(database)
        self._long_reads = long_reads

    async def books(self, server: int, tables: Sequence[int], tell: Callable[[Night], T]) -> T:
        """What `tell` makes of them. It may be run in a worker process, so it must pickle."""
        sql = self._database.reader
        if await sizes.books_exceed(sql, server, tables, _MOST_ROWS_AT_ONCE):
            return await self._long_reads(_books, server, tables, tell)
        return await _books(sql, server, tables, tell)

    async def table(self, server: int, channel: int, table_id: int | None) -> PastTable | None:
        """One of a channel's tables, open or closed. With no id, its latest."""
        return await nights.table(self._database.reader, server, channel, table_id)

    async def open_lobby(self, channel: int, table_id: int = 0) -> int:
        """Of a table, or else of a channel's latest, if its night goes on. Otherwise 0."""
        return await nights.open_lobby(self._database.reader, channel, table_id)

    async def lately(self, server: int, now: float) -> list[Span]:
        """The real-chip tables at which anyone has sat in the last day."""
        return await nights.spans(self._database.reader, server, now - _LOOK_BACK, now)


async def _books(sql: Sql, server: int, tables: Sequence[int], tell: Callable[[Night], T]) -> T:
    # In this order, whoever has takings has a sitting, though play goes on meanwhile.
    deleting = [one for one in await erasures.unfinished(sql) if one.server == server]
    last_hands = {one: await erasures.last_hand(sql, one) for one in deleting}
    takings = await nights.takings(sql, server, tables)
    # A deletion gives sittings their alias at once, and takings theirs a few at a time.
    for (alias, _, user), last in last_hands.items():
        takings = [
            one._replace(user=alias) if one.user == user and one.number <= last else one
            for one in takings
        ]
    matches = await finishes.match_records(sql, server, tables)
    sittings = await nights.sittings(sql, server, tables)
    hands = groupby(takings, key=lambda taking: (taking.number, taking.game))
    pots = tuple(NightPot(number, game, tuple(group)) for (number, game), group in hands)
    names = await shown_names(sql, server, {one.user for one in sittings}, {})
    club = await settings.read(sql, server)
    day = club.day(min(one.began_at for one in sittings)) if sittings else None
    return tell(Night(day, tuple(sittings), pots, names, tuple(matches)))
