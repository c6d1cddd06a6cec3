"""What a table is waiting for, besides moves, and for how many seconds. No pace shortens these."""

from collections.abc import Iterator
from typing import Literal

from bot.engine import choosing, formats, waiting
from bot.engine.table import SLOW_CLOCK, Table
from bot.engine.tournament import play

REBUY_WAIT = 5 * 60
SIT_OUT_WAIT = 20 * 60
SEAT_HELD = 2 * 60
PICK_WAIT = 30
VOTE_WAIT = 15
CHOP_WAIT = 90
REENTRY_WAIT = 60
PAUSE_WAIT = 10 * 60
HOST_WAIT = 10 * 60
_IDLE_WAIT = 2 * 3600
_STALLED_WAIT = 24 * 3600

Wait = tuple[Literal["unseat", "lapse", "pick", "no deal", "finish", "resume"], int]
"""What happens if it runs out, and to which user."""


def waits(table: Table) -> Iterator[tuple[Wait, int]]:
    if table.phase == "paused" and table.in_hand:
        yield ("resume", 0), briefly(PAUSE_WAIT, table.clock)
    for seat in table.seats:
        if not (table.ready(seat) or seat.in_hand):
            wait = REBUY_WAIT if table.betting and seat.bought and not seat.stack else SIT_OUT_WAIT
            yield ("unseat", seat.player.id), seat_kept(wait, table.clock)
    for player in waiting.offered(table):
        yield ("lapse", player.id), briefly(SEAT_HELD, table.clock)
    if table.choice and formats.can_deal(table) and (chooser := choosing.awaited(table)):
        yield ("pick", chooser.id), briefly(PICK_WAIT, table.clock)
    if table.tournament and play.is_decided(table):
        yield ("finish", 0), REENTRY_WAIT
    elif table.tournament and table.tournament.chop is not None and not table.in_hand:
        yield ("no deal", len(table.tournament.offers)), CHOP_WAIT


def seat_kept(seconds: int, clock: int) -> int:
    return max(seconds, 2 * clock)


def briefly(seconds: int, clock: int) -> int:
    """Nobody in a slow game can be hurried."""
    return clock if clock >= SLOW_CLOCK else seconds


def idle_wait(table: Table, stalled: bool) -> int:
    """A table that nobody attends pays everyone out in the end. A tournament's blinds end it."""
    tournament = table.tournament
    playing_on = table.in_hand or bool(tournament and tournament.entrants)
    wait = _STALLED_WAIT if stalled or playing_on or table.phase == "paused" else _IDLE_WAIT
    # A slow hand may pass through every seat's clock twice with nobody at fault.
    return max(wait, 2 * table.size * table.clock)
