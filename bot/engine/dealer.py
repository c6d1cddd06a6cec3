"""What a table does by itself when something falls due."""

from dataclasses import replace
from random import Random

from bot.engine import formats, hosting, seating, turns
from bot.engine.hand import Hand
from bot.engine.journal import Standing
from bot.engine.table import Table
from bot.engine.timetable import Due
from bot.players import computer


def step(table: Table, hand: Hand | None, due: Due, rng: Random) -> Standing:
    if due.what == "hand":
        return turns.advance(*formats.deal(table, rng))
    if due.what == "unseat":
        return seating.cash_out(table, due.user, "is away too long, and leaves"), hand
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
    if due.what == "computer":
        view = hand.game.view(hand.facts, decision.seat)
        return turns.play(table, hand, computer.choose(view, decision, rng))
    seat = table.find(hand.deal.players[decision.seat].id)
    leaving = seat is not None and seat.leaving == "choice"
    return turns.play(table, hand, turns.absent_move(decision, leaving))


def abandon(table: Table, hand: Hand | None, why: str) -> Standing:
    """Close at once. An open hand is void."""
    voided = seating.void(replace(table, phase="closing", match=None), f"The table closes {why}.")
    return hosting.shut(voided, voided.news[-1]), None if table.in_hand else hand
