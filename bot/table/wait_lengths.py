"""What a table is waiting for, besides moves, and for how many seconds. No pace shortens these."""

from collections.abc import Iterator
from typing import Literal

from bot.table import waitlist
from bot.table.formats import dealers_choice
from bot.table.formats.format import can_deal
from bot.table.hand import SLOW_CLOCK, Hand
from bot.table.state import Table

REBUY_WAIT = 5 * 60
SIT_OUT_WAIT = 20 * 60
SEAT_HELD = 2 * 60
PICK_WAIT = 30
VOTE_WAIT = 15
PAUSE_WAIT = 10 * 60
HOST_WAIT = 10 * 60
DISPUTE_WAIT = 2 * 60
_IDLE_WAIT = 2 * 3600
_STALLED_WAIT = 24 * 3600

Wait = tuple[
    Literal[
        "unseat", "lapse", "pick", "no deal", "no cancel", "no rebuy", "finish", "resume", "no undo"
    ],
    int,
]
"""What happens if it runs out, and to which user."""
PICK: Wait = ("pick", 0)


def waits(table: Table, hand: Hand | None) -> Iterator[tuple[Wait, int]]:
    if table.phase == "paused" and table.in_hand and hand:
        yield ("resume", 0), briefly(PAUSE_WAIT, hand.deal.clock)
    if table.dispute:
        yield ("no undo", table.dispute.by), DISPUTE_WAIT
    if table.untimed:
        return
    for seat in table.seats:
        if not (table.ready(seat) or seat.in_hand):
            wait = REBUY_WAIT if table.betting and seat.bought and not seat.stack else SIT_OUT_WAIT
            yield ("unseat", seat.player.id), seat_kept(wait, table.clock)
    for player in waitlist.offered(table):
        yield ("lapse", player.id), briefly(SEAT_HELD, table.clock)
    if table.choice and can_deal(table) and dealers_choice.awaited(table):
        yield PICK, briefly(PICK_WAIT, table.clock)


def seat_kept(seconds: int, clock: int) -> int:
    return max(seconds, 2 * clock)


def briefly(seconds: int, clock: int) -> int:
    """Nobody in a slow game can be hurried."""
    return clock if clock >= SLOW_CLOCK else seconds


def idle_wait(table: Table, stalled: bool) -> int:
    """A table that nobody attends pays everyone out in the end. A tournament's blinds end it."""
    timed_hand = table.in_hand and not table.untimed
    playing_on = timed_hand or bool(table.in_tournament and (table.seats or table.lobby))
    wait = _STALLED_WAIT if stalled or playing_on or table.phase == "paused" else _IDLE_WAIT
    # A slow hand may pass through every seat's clock twice with nobody at fault.
    return max(wait, 2 * table.size * table.clock)
