"""A player's turn: their own move, or one that is made for them."""

from bot.frozen import replace
from bot.games.contract import Decision, Move
from bot.games.options import is_draw, legal_now
from bot.games.poker.view import PokerView
from bot.table import deal, premoves
from bot.table.commands import Ticket
from bot.table.events import HandEnded
from bot.table.formats.format import format_of
from bot.table.hand import Hand
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Phrase, Refusal, all_of, phrase, sentences


def open_decision(table: Table, hand: Hand | None, user: int, ticket: Ticket | None) -> Decision:
    """The member's own open decision, or the reason why they have none."""
    premoves.require_present(table, user)
    if hand is None or hand.finished:
        none = phrase("That hand is over.") if ticket else phrase("No hand is being played.")
        raise Refusal(sentences(none, phrase("Wait for the next deal.")))
    if (seat := hand.deal.seat_of(user)) is None:
        raise Refusal("You're not in this hand. Wait to be dealt in.")
    if (decision := next((d for d in hand.decisions if d.seat == seat), None)) is None:
        raise Refusal(_not_now(hand, seat))
    if ticket and ticket != (hand.number, seat, decision.id):
        raise Refusal(
            "That button was for an earlier turn, so nothing was played. Now you can {moves}.",
            moves=legal_now(decision.options),
        )
    return decision


def act(step: Step, ticket: Ticket, move: Move) -> Step:
    decision = open_decision(step.table, step.hand, step.user, ticket)
    if (match := step.table.match) and match.abandoning:
        # Or the others could play on, and agree only once they are losing. A timeout move leaves
        # the votes standing, so that there is time to gather them while someone is away.
        step = step.change_format(match=replace(match, abandoning=()))
    return play(step.change_seat(step.user, timeouts=0), replace(move, seat=decision.seat))


def play(step: Step, move: Move) -> Step:
    hand = step.hand
    assert hand is not None and move.seat is not None
    if (seat := step.table.find(hand.deal.players[move.seat].id)) and seat.premove:
        step = step.change_seat(seat.player.id, premove=None)
    return advance(step, hand.after(move))


def advance(step: Step, hand: Hand) -> Step:
    """Deal what follows at once, and settle the hand if that ends it."""
    hand = hand.dealt_on()
    step = replace(step, hand=hand)
    if not hand.finished:
        return premoves.sweep(step)
    step = step.emit(HandEnded())
    for user, net in sorted(hand.nets.items(), key=lambda item: item[1]):
        if net:
            step = step.change_seat(user, stack=step.table.seat(user).stack + net)
            step = step.pay(user, net, "hand")
    return deal.end_hand(format_of(step.table).settle(step, hand))


def is_vote(decision: Decision) -> bool:
    return decision.option("twice") is not None


def _not_now(hand: Hand, seat: int) -> Phrase:
    names = [hand.deal.players[decision.seat].marked for decision in hand.decisions]
    who = all_of(names) if names else phrase("the deal")
    waiting = phrase("It isn't your turn: the table is waiting for {who}.", who=who)
    if not isinstance(view := hand.view(seat), PokerView):
        return waiting
    own = view.players[seat]
    if own.folded:
        return phrase("You've folded this hand. Wait for the next deal.")
    if own.action == "discard" and names:
        return phrase("Your discard is made, and final. The table is waiting for {who}.", who=who)
    if own.all_in or not names or any(is_draw(one.options) for one in hand.decisions):
        draws = names and own.drew is None and view.streets[view.street_number].draw
        return waiting if draws else phrase("You have nothing to decide now.")
    if (owed := min(view.price - own.bet, own.stack)) > 0:
        return sentences(waiting, phrase("As it stands, it is {owed} to call.", owed=owed))
    return sentences(waiting, phrase("You owe nothing so far."))
