"""The finished deals that make up one match of dominoes. All of it was seen by everyone."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.games.contract import Setup
from bot.games.dominoes.facts import Scored
from bot.games.dominoes.variants import sides_of
from bot.games.poker.pots import split
from bot.journal.recall import recalled
from bot.store import hands, table_hands
from bot.store.database import Sql
from bot.store.hands import HandRow
from bot.table.player import Player


class ScoredDeal(NamedTuple):
    number: int
    players: tuple[Player, ...]
    setup: Setup
    scored: Scored

    @property
    def opens_match(self) -> bool:
        return self.setup.sheet.leader is None

    @property
    def sides(self) -> tuple[range, ...]:
        return sides_of(self.setup.game, len(self.players))


class PastMatch(NamedTuple):
    deals: tuple[ScoredDeal, ...]
    """In order, without any that were void."""

    @property
    def numbers(self) -> list[int]:
        return [deal.number for deal in self.deals]

    @property
    def wager(self) -> int:
        return int(self.deals[0].setup.rules["wager"])

    @property
    def gains(self) -> list[int]:
        """What each winner gained, beyond their own wager. Nobody wins if every side is a goat."""
        last = self.deals[-1]
        seats = len(last.players)
        winners = [at for at in range(seats) if at % len(last.sides) not in last.scored.goats]
        if not (winners and last.scored.goats):
            return []
        return [took - self.wager for _, took in split(self.wager * seats, winners)]


async def match_of(sql: Sql, server: int, row: HandRow) -> PastMatch | None:
    """None for a hand that is not a deal of a match."""
    own = _scored(row)
    if own is None:
        return None
    deals = [own]
    while not deals[0].opens_match:
        earlier = await _beside(sql, server, row, deals[0], table_hands.before)
        if earlier is None:
            break
        deals.insert(0, earlier)
    while not deals[-1].scored.goats:
        later = await _beside(sql, server, row, deals[-1], table_hands.after)
        if later is None or later.opens_match:
            break
        deals.append(later)
    return PastMatch(tuple(deals))


async def _beside(
    sql: Sql,
    server: int,
    start: HandRow,
    deal: ScoredDeal,
    find: Callable[[Sql, int, int, int], Awaitable[int]],
) -> ScoredDeal | None:
    row = await hands.get(sql, server, await find(sql, start.table_id, server, deal.number))
    return _scored(row) if row else None


def _scored(row: HandRow) -> ScoredDeal | None:
    hand = recalled(row)
    scored = next((fact for fact in hand.facts if isinstance(fact, Scored)), None)
    return ScoredDeal(row.number, hand.deal.players, hand.deal.setup, scored) if scored else None
