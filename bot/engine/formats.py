"""A table's format decides who is dealt in and how chips settle. The game being played picks it."""

from dataclasses import replace
from random import Random
from typing import Protocol

from bot.engine import (
    bombs,
    cash,
    choosing,
    computers,
    hosting,
    match,
    matchmaking,
    namesakes,
    seating,
)
from bot.engine.hand import Hand
from bot.engine.table import Table
from bot.engine.tournament import play as tournament


class Format(Protocol):
    def can_deal(self, table: Table) -> bool: ...

    def deal(self, table: Table, rng: Random) -> tuple[Table, Hand]: ...

    def settle(self, table: Table, hand: Hand) -> Table: ...


def _format(table: Table, betting: bool) -> Format:
    if table.tournament:
        return tournament
    if betting:
        return cash
    return match


def can_deal(table: Table) -> bool:
    return not table.splitting and _format(table, table.betting).can_deal(table)


def deal(table: Table, rng: Random) -> tuple[Table, Hand]:
    table = namesakes.tell_apart(replace(table, pauses=0))
    # A void hand leaves no result, so its news goes on with the next.
    if table.hand is not None or table.previous_hand is None:
        table = replace(table, news=())
    if table.betting:
        table = _counted_down(choosing.before_deal(table, rng))
        if bombs.is_next(table):
            return bombs.deal(table, rng)
    return _format(table, table.betting).deal(bombs.counted(table), rng)


def settle(table: Table, hand: Hand) -> Table:
    return seating.end_hand(_format(table, hand.game.betting).settle(table, hand))


def tidy(table: Table) -> Table:
    """What follows from any change, in the same commit."""
    if table.tournament:
        return tournament.tidy(table)
    table = matchmaking.tidy(computers.tidy(matchmaking.heed_votes(table)))
    if table.phase == "closing" and not table.in_hand and not table.wagered:
        # A match's latest news is where its wagers went.
        return hosting.shut(table, "That was the last hand.", keep=0 if table.betting else 2)
    if table.betting and not table.in_hand:
        return cash.heed_blinds(table)
    return table


def _counted_down(table: Table) -> Table:
    if table.hands_left == 1:
        return replace(table, hands_left=0, phase="closing")
    return replace(table, hands_left=max(0, table.hands_left - 1))
