"""Each member's running totals, so that nothing that is asked for reads the history."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.club.statistics import Counts
from bot.store import codec, tallies
from bot.store.database import Sql
from bot.store.tallies import TallyRow
from bot.stored import stored

ALL_GAMES = ""
MOST_POINTS = 128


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

    def after(self, played: int, net: int) -> "Curve":
        """When it is full, every second point goes."""
        if played % self.stride:
            return self
        nets = (*self.nets, net)
        if len(nets) > MOST_POINTS:
            return Curve(2 * self.stride, nets[1::2])
        return Curve(self.stride, nets)

    def points(self, played: int, net: int) -> tuple[tuple[int, int], ...]:
        """From nothing to where the member stands now."""
        kept = {place * self.stride: chips for place, chips in enumerate((0, *self.nets))}
        return tuple((kept | {played: net}).items())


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


def _winning(row: TallyRow, chips: int) -> TallyRow:
    played, net = row.played + 1, row.net + chips
    return row._replace(
        played=played,
        net=net,
        season_played=row.season_played + 1,
        season_net=row.season_net + chips,
        curve=codec.dump(codec.load(Curve, row.curve).after(played, net)),
    )
