"""What a member's statistics are made of, counted from what everyone at the table saw.

They are kept as running totals, so that nothing that is asked for reads the history.
"""

from collections.abc import Sequence
from dataclasses import fields
from itertools import takewhile
from operator import itemgetter
from typing import NamedTuple

from bot.frozen import replace
from bot.games.contract import Began
from bot.games.facts import Ended, Facts
from bot.games.poker.facts import Acted, Awarded, Collected
from bot.store import codec, nights, tallies
from bot.store.database import Sql
from bot.store.tallies import TallyRow
from bot.stored import stored

ALL_GAMES = ""
MOST_POINTS = 128


@stored("counts")
class Counts:
    hands: int = 0
    big_blinds: float = 0
    """Won, each hand at its own stakes. A game without blinds counts least bets."""
    chances: int = 0
    """Hands with a decision in the first round of betting. A walk has none."""
    entered: int = 0
    """Hands with a call, bet or raise in that round. A bring-in is forced, so it is none."""
    raised: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    biggest_pot: tuple[int, int] = (0, 0)
    """The chips taken, and the hand's number."""
    deals: int = 0
    fish: int = 0
    """Deals blocked by the member's own tile."""
    matches: int = 0
    goats: int = 0
    tournaments: int = 0
    titles: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        sums = {name: getattr(self, name) + getattr(other, name) for name in _SUMMED}
        return Counts(**sums, biggest_pot=max(self.biggest_pot, other.biggest_pot))

    def __neg__(self) -> "Counts":
        return Counts(**{name: -getattr(self, name) for name in _SUMMED})


_SUMMED = [field.name for field in fields(Counts) if field.name != "biggest_pot"]


def poker_counts(public: Facts, number: int) -> list[Counts]:
    """One finished hand's, by seat."""
    setup = next(fact.setup for fact in public if isinstance(fact, Began))
    stacks = next(fact.stacks for fact in public if isinstance(fact, Ended))
    first_round = takewhile(lambda fact: not isinstance(fact, Collected), public)
    moves = [fact for fact in first_round if isinstance(fact, Acted)]
    pots = [fact for fact in public if isinstance(fact, Awarded)]
    contested = [pot for pot in pots if len(pot.contenders) > 1]

    def count(seat: int) -> Counts:
        verbs = {move.verb for move in moves if move.seat == seat}
        taken = sum(dict(pot.shares).get(seat, 0) for pot in pots)
        return Counts(
            hands=1,
            big_blinds=(stacks[seat] - setup.stacks[seat]) / setup.min_bet,
            chances=int(bool(verbs)),
            entered=int(bool(verbs & {"call", "bet", "raise", "complete"})),
            raised=int(bool(verbs & {"bet", "raise", "complete"})),
            showdowns=int(any(seat in pot.contenders for pot in contested)),
            showdowns_won=int(any(seat in dict(pot.shares) for pot in contested)),
            biggest_pot=(taken, number) if taken else (0, 0),
        )

    return [count(seat) for seat in range(len(stacks))]


class Result(NamedTuple):
    """What one member takes from something that has finished."""

    user: int
    counts: Counts
    net: int | None = None
    """None where no chips could be won, as in a deal in the middle of a match."""


@stored("winnings curve")
class Curve:
    """Winnings so far, after every `stride` results."""

    stride: int = 1
    nets: tuple[int, ...] = ()
    highest: tuple[int, int] = (0, 0)
    lowest: tuple[int, int] = (0, 0)
    """Each is a count of results and the winnings then. Neither is the latest point, which a
    correction may yet change."""

    def passing(self, *points: tuple[int, int]) -> "Curve":
        """The member has played on from these."""
        highest = max(self.highest, *points, key=itemgetter(1))
        return replace(self, highest=highest, lowest=min(self.lowest, *points, key=itemgetter(1)))

    def after(self, played: int, net: int) -> "Curve":
        """When it is full, every second point goes."""
        if played % self.stride:
            return self
        nets = (*self.nets, net)
        if len(nets) > MOST_POINTS:
            return replace(self.passing(*self._spaced()), stride=2 * self.stride, nets=nets[1::2])
        return replace(self, nets=nets)

    def corrected(self, played: int, net: int) -> "Curve":
        """The change shows from where the member now stands."""
        nets = self.nets[: played // self.stride]
        if nets and not played % self.stride:
            nets = (*nets[:-1], net)
        earlier = (point if point[0] < played else (0, 0) for point in (self.highest, self.lowest))
        return Curve(self.stride, nets, *earlier)

    def points(self, played: int, net: int) -> tuple[tuple[int, int], ...]:
        """From nothing to where the member stands now."""
        kept = dict([*self._spaced(), self.highest, self.lowest, (played, net)])
        return tuple(sorted(kept.items()))

    def _spaced(self) -> list[tuple[int, int]]:
        return [(place * self.stride, chips) for place, chips in enumerate((0, *self.nets))]


_BLANK = (0, 0, 0, 0, codec.dump(Counts()), codec.dump(Curve()))


async def add(sql: Sql, server: int, game: str, results: Sequence[Result], at: float) -> None:
    """To the game's tallies, and to those of all games together."""
    games, users = (game, ALL_GAMES), {result.user for result in results}
    rows = {(key, user): TallyRow(key, user, *_BLANK) for key in games for user in users}
    rows |= {(row.game, row.user): row for row in await tallies.get(sql, server, games, users)}
    paid = []
    for user, counts, net in results:
        row = rows[game, user]
        rows[game, user] = row._replace(counts=codec.dump(codec.load(Counts, row.counts) + counts))
        if net is not None:
            for key in games:
                paid.append(rows[key, user])
                rows[key, user] = _winning(rows[key, user], net)
    await tallies.put(sql, server, rows.values())
    if paid:
        await tallies.mark(sql, server, paid, at)


async def correct(
    sql: Sql, server: int, game: str, change: Result, played: int, hand: int, at: float
) -> None:
    """Change a result that was added at that time, in this season. `played` is -1 to take it
    away. The night's books must have been changed already."""
    games, (user, counts, net) = (game, ALL_GAMES), change
    rows = {row.game: row for row in await tallies.get(sql, server, games, [user])}
    total = codec.load(Counts, rows[game].counts) + counts
    if total.biggest_pot[1] == hand:
        total = replace(total, biggest_pot=await nights.biggest_pot(sql, server, user, game))
    rows[game] = rows[game]._replace(counts=codec.dump(total))
    if net is not None:
        rows = {key: _winning(row, net, played) for key, row in rows.items()}
        await tallies.correct_marks(sql, server, games, user, played, net, at)
    await tallies.put(sql, server, rows.values())


def _winning(row: TallyRow, chips: int, more: int = 1) -> TallyRow:
    played, net, curve = row.played + more, row.net + chips, codec.load(Curve, row.curve)
    if more > 0:
        curve = curve.passing((row.played, row.net)).after(played, net)
    else:
        curve = curve.corrected(played, net)
    row = row._replace(season_played=row.season_played + more, season_net=row.season_net + chips)
    return row._replace(played=played, net=net, curve=codec.dump(curve))
