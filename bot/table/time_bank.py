"""The time bank: a second clock for one turn, which a player asks for or which starts by itself."""

from bot.games.contract import Decision
from bot.games.poker.facts import Acted, Posted
from bot.games.poker.view import PokerView
from bot.table.commands import Ticket
from bot.table.events import NoticeKind
from bot.table.hand import Hand
from bot.table.seat_state import HANDS_FOR_MORE_TIME, Seat
from bot.table.state import Table
from bot.table.step import Step
from bot.table.turns import is_vote, open_decision
from bot.text.durations import duration
from bot.text.phrases import Phrase, Refusal, phrase, plural


def use(step: Step, ticket: Ticket) -> Step:
    decision = open_decision(step.table, step.hand, step.user, ticket)
    assert step.hand is not None
    if why := why_not(step.table, step.own_seat, step.hand, decision):
        raise Refusal(why)
    drawn = draw(step.change_seat(step.user, timeouts=0), decision, "more time")
    return drawn.answer("You have {time} more.", time=duration(step.hand.deal.clock))


def draw(step: Step, decision: Decision, notice: NoticeKind) -> Step:
    hand = step.hand
    assert hand is not None
    user = hand.deal.players[decision.seat].id
    bank = step.table.seat(user).bank - HANDS_FOR_MORE_TIME
    step = step.change_seat(user, bank=bank, extended=(hand.number, decision.id))
    return step.notice(notice, user, hand.deal.clock)


def starts_by_itself(table: Table, hand: Hand, decision: Decision) -> bool:
    """For someone who has chosen to play this pot. Blinds and antes are taken from the absent too,
    and whoever timed out on their last turn has probably gone."""
    seat, view = table.seat(hand.deal.players[decision.seat].id), hand.view(None)
    if seat.timeouts or why_not(table, seat, hand, decision) or not isinstance(view, PokerView):
        return False
    return any(
        fact.seat == decision.seat
        for fact in view.course
        if isinstance(fact, Acted)
        or (isinstance(fact, Posted) and fact.kind in ("straddle", "post"))
    )


def why_not(table: Table, seat: Seat, hand: Hand, decision: Decision) -> Phrase | None:
    if table.untimed:
        return phrase("No clock runs while you're the only person here, so take your time.")
    if is_vote(decision):
        return phrase("The time bank is for your own decisions, and not for a vote.")
    if seat.extended == (hand.number, decision.id):
        return phrase("You've already had more time for this turn.")
    if (short := HANDS_FOR_MORE_TIME - seat.bank) > 0:
        return plural(
            "Your time bank is empty. It refills in {count} hand.",
            "Your time bank is empty. It refills in {count} hands.",
            short,
        )
    return None
