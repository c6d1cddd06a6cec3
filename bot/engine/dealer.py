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
from bot.games.contract import Move

_BETWEEN_MOVES: dict[str, Callable[[Table, int], Table]] = {
    "unseat": lambda table, user: seating.cash_out(table, user, "is away too long, and leaves"),
    "lapse": waiting.lapse,
    "tick": lambda table, _: table,
    "start": lambda table, _: entries.on_time(table),
    "postpone": lambda table, _: entries.postpone(table),
    "no deal": lambda table, _: chop.call_off(table, "Not everyone accepted, so play goes on."),
    "finish": lambda table, _: play.finish(table),
    "resume": lambda table, _: hosting.end_pause(table),
}


def step(table: Table, hand: Hand | None, due: Due, rng: Random) -> Standing:
    if due.what == "hand":
        return turns.advance(*formats.deal(table, rng))
    if due.what in _BETWEEN_MOVES:
        return _BETWEEN_MOVES[due.what](table, due.user), hand
    if due.what == "close":
        sentence = "Nobody is playing, so the match plays itself out."
        return replace(table, phase="closing").telling(sentence), hand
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


def can_play_on(table: Table) -> bool:
    """A match for a wager that everyone has left is played out where they can watch it."""
    return table.wagered and table.phase != "closing"


def wind_up(table: Table, hand: Hand | None, why: str, rng: Random) -> Standing:
    """One step toward closing a table that cannot go on. The cards decide what is at stake."""
    sentence = f"The table closes {why}."
    if hand and table.in_hand:
        last = table if table.tournament else replace(table, phase="closing")
        return turns.advance(last.retracting(sentence).telling(sentence), _played_out(hand))
    if table.wagered:
        return turns.advance(*formats.deal(replace(table, phase="closing"), rng))
    if table.tournament:
        return cancelling.abandon(table.retracting(sentence), sentence), hand
    return hosting.shut(table, sentence), hand


def void_all(table: Table, hand: Hand | None, why: str) -> Standing:
    """Close a table whose state cannot be trusted, so that nothing is decided by it."""
    sentence, hand = f"The table closes {why}.", None if table.in_hand else hand
    if table.tournament:
        return entries.call_off(table, sentence), hand
    voided = seating.void(replace(table, phase="closing", match=None), sentence)
    return hosting.shut(voided, voided.news[-1]), hand


def _played_out(hand: Hand) -> Hand:
    while not hand.finished:
        if not hand.decisions:
            hand = hand.dealt_one()
        elif hand.decisions[0].option("fold"):
            hand = hand.after(Move(None, "check down"))
        else:
            hand = hand.after(hand.decisions[0].on_timeout)
    return hand
