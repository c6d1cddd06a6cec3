"""What a table does by itself when something falls due."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from bot.engine import formats, hosting, plans, seating, turns, waiting
from bot.engine.hand import Hand
from bot.engine.journal import Standing
from bot.engine.table import Table
from bot.engine.timetable import Due
from bot.engine.tournament import cancelling, chop, entries, play

_BETWEEN_MOVES: dict[str, Callable[[Table, int], Table]] = {
    "unseat": lambda table, user: seating.cash_out(table, user, "is away too long, and leaves"),
    "lapse": waiting.lapse,
    "tick": lambda table, _: table,
    "start": lambda table, _: entries.on_time(table),
    "postpone": lambda table, _: entries.postpone(table),
    "no deal": lambda table, _: chop.call_off(table, "Not everyone accepted, so play goes on."),
    "finish": lambda table, _: play.finish(table),
}


def step(table: Table, hand: Hand | None, due: Due, rng: Random) -> Standing:
    if due.what == "hand":
        return turns.advance(*formats.deal(table, rng))
    if due.what in _BETWEEN_MOVES:
        return _BETWEEN_MOVES[due.what](table, due.user), hand
    if due.what == "close" and table.wagered and table.phase != "closing":
        return replace(table, phase="closing").telling(
            "Nobody is playing, so the match plays itself out."
        ), hand
    if due.what == "close":
        return abandon(table, hand, "because nobody is playing")
    assert hand is not None
    decision = due.decision
    if decision is None:
        return turns.advance(table, hand.dealt_one())
    if due.what == "timeout":
        return turns.time_out(table, hand, decision)
    seat = table.find(hand.deal.players[decision.seat].id)
    if seat and seat.plan and due.what == "planned":
        return turns.play(table, hand, plans.move(seat.plan, decision))
    folds = bool(table.tournament or (seat and seat.leaving == "choice"))
    return turns.play(table, hand, turns.absent_move(decision, folds))


def abandon(table: Table, hand: Hand | None, why: str, broken: bool = False) -> Standing:
    """Close at once. An open hand is void, and nothing is decided by a `broken` table's stacks."""
    if table.tournament:
        closed = cancelling.abandon(table, f"The table closes {why}.", refund=broken)
        return closed, None if table.in_hand else hand
    voided = seating.void(replace(table, phase="closing", match=None), f"The table closes {why}.")
    return hosting.shut(voided, voided.news[-1]), None if table.in_hand else hand
