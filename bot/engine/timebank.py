"""The time bank: a second clock for a hard decision, earned back by playing."""

from bot.engine import turns
from bot.engine.hand import Hand
from bot.engine.table import HANDS_FOR_MORE_TIME, Answered, Seat, Table
from bot.games.contract import Decision
from bot.text.durations import duration
from bot.text.refusal import Refusal


def draw_on(table: Table, hand: Hand | None, user: int, ticket: turns.Ticket) -> Answered:
    decision, seat = turns.open_decision(table, hand, user, ticket), table.seat(user)
    assert hand is not None
    if why := why_not(seat, hand, decision):
        raise Refusal(why)
    bank, turn = seat.bank - HANDS_FOR_MORE_TIME, (hand.number, decision.id)
    table = table.with_seat(user, bank=bank, extended=turn, timeouts=0)
    more = duration(hand.deal.clock)
    return table.telling(f"{seat.player.name} takes {more} more."), f"You have {more} more."


def why_not(seat: Seat, hand: Hand, decision: Decision) -> str:
    if turns.is_vote(decision):
        return "The time bank is for your own decisions, and not for a vote."
    if seat.extended == (hand.number, decision.id):
        return "You've already had more time for this turn."
    if (short := HANDS_FOR_MORE_TIME - seat.bank) > 0:
        return f"Your time bank is empty. It refills in {short} hand{'s' * (short > 1)}."
    return ""
