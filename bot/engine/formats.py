"""A table's format decides who is dealt in and how chips settle. The game being played picks it."""

from dataclasses import replace
from random import Random
from typing import Protocol

from bot.engine import cash, hosting, match, matchmaking, seating
from bot.engine.hand import Hand
from bot.engine.table import Table


class Format(Protocol):
    def can_deal(self, table: Table) -> bool: ...

    def deal(self, table: Table, rng: Random) -> tuple[Table, Hand]: ...

    def settle(self, table: Table, hand: Hand) -> Table: ...


def _format(betting: bool) -> Format:
    if betting:
        return cash
    return match


def can_deal(table: Table) -> bool:
    return not table.splitting and _format(table.betting).can_deal(table)


def deal(table: Table, rng: Random) -> tuple[Table, Hand]:
    # A void hand leaves no result, so its news goes on with the next.
    after_void = table.hand is None and table.previous_hand is not None
    return _format(table.betting).deal(table if after_void else replace(table, news=()), rng)


def settle(table: Table, hand: Hand) -> Table:
    return seating.end_hand(_format(hand.game.betting).settle(table, hand))


def tidy(table: Table) -> Table:
    """What follows from any change, in the same commit."""
    table = matchmaking.tidy(table)
    if table.phase == "closing" and not table.in_hand and not table.wagered:
        return hosting.shut(table, "That was the last hand.", keep=2)
    if table.betting and not table.in_hand:
        for seat in table.seats:
            if seat.player.computer and not seat.stack:
                table, _ = seating.top_up(table, seat.player.id, None, 0)
    return table
