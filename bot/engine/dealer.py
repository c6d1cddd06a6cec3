"""What a table does by itself when something falls due."""

from random import Random

from bot.engine import cash, hosting, seating, turns
from bot.engine.hand import Hand
from bot.engine.journal import Standing
from bot.engine.table import Table
from bot.engine.timetable import Due
from bot.players import casual


def step(table: Table, hand: Hand | None, due: Due, rng: Random) -> Standing:
    if due.what == "hand":
        return turns.advance(*cash.deal(table, rng))
    if due.what == "unseat":
        return seating.cash_out(table, due.user, "is away too long, and leaves"), hand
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
        return turns.play(table, hand, casual.choose(view, decision, rng))
    leaving = table.seat(hand.deal.players[decision.seat].id).leaving == "choice"
    return turns.play(table, hand, turns.absent_move(decision, leaving))


def abandon(table: Table, hand: Hand | None, why: str) -> Standing:
    """Close at once. An open hand is void."""
    sentence = f"The table closes {why}."
    if not table.in_hand:
        return hosting.shut(table, sentence), hand
    return cash.void(table, sentence, closing=True), None
