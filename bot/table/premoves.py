"""Moves decided in advance. One is private, is used once, and never outlives its street."""

from bot.games.contract import Decision, Move
from bot.games.options import move_for
from bot.games.poker.view import PokerView
from bot.table.commands import AdvisedRefusal, ComeBack, SetPremove, WholeStack
from bot.table.hand import Hand
from bot.table.seat_state import Premove
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase

_AT_ANY_PRICE = ("check/fold", "call any")
_AT_ONE_PRICE = ("check", "call")


def require_present(table: Table, user: int) -> None:
    """A tournament deals in the absent, the suspended among them, but not to play."""
    if table.seat(user).away and table.in_tournament:
        cause = phrase("You're away, so your hands are folded.")
        raise AdvisedRefusal(cause, table.id, ComeBack())


def decide(step: Step, wanted: SetPremove) -> Step:
    """Any other kind than these four takes it back."""
    hand, user, kind = step.hand, step.user, wanted.kind
    require_present(step.table, user)
    if kind not in _AT_ANY_PRICE + _AT_ONE_PRICE:
        return step.change_seat(user, premove=None)
    view = _betting(hand)
    if not (hand and view and (wanted.hand, wanted.board) == (hand.number, view.round)):
        raise Refusal("That round of betting is over, so nothing was decided.")
    seat = hand.deal.seat_of(user)
    if seat is None or view.players[seat].folded or view.players[seat].all_in:
        raise Refusal("You have nothing more to decide in this hand.")
    own = view.players[seat]
    owed = min(view.price - own.bet, own.stack)
    if kind in _AT_ONE_PRICE and (wanted.price != view.price or (kind == "check") != (owed <= 0)):
        raise Refusal("The price has changed, so nothing was decided. It is {n} to call.", n=owed)
    if kind in ("call", "call any") and owed == own.stack and not wanted.sure:
        raise WholeStack("Calling takes all {chips} of your chips.", chips=owed)
    return step.change_seat(user, premove=Premove(kind, wanted.board, view.price), timeouts=0)


def sweep(step: Step) -> Step:
    """Drop those that a move has overtaken."""
    hand = step.hand
    for seat in step.table.seats:
        user = seat.player.id
        if hand and seat.premove and not _stands(seat.premove, hand, hand.deal.seat_of(user)):
            step = step.change_seat(user, premove=None)
    return step


def move(premove: Premove, decision: Decision) -> Move:
    otherwise = "fold" if "check" in premove.kind else "call"
    option = decision.option("check") or decision.option(otherwise)
    assert option is not None
    return move_for(decision, option)


def _betting(hand: Hand | None) -> PokerView | None:
    """The public view, while a round of betting is open."""
    if hand is None or not any(decision.option("fold") for decision in hand.decisions):
        return None
    view = hand.view(None)
    return view if isinstance(view, PokerView) else None


def _stands(premove: Premove, hand: Hand, seat: int | None) -> bool:
    view = _betting(hand)
    if view is None or seat is None or view.round != premove.board:
        return False
    if premove.kind == "call any":
        # One made at the price of the whole stack has been confirmed. One made below it has not.
        all_in = view.players[seat].bet + view.players[seat].stack
        return view.price < all_in or premove.price >= all_in
    return premove.kind in _AT_ANY_PRICE or premove.price == view.price
