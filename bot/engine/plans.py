"""Moves decided in advance. A plan is private, is used once, and never outlives its street."""

from dataclasses import replace

from bot.engine.hand import Hand
from bot.engine.table import Answered, Plan, Table
from bot.games.contract import Decision, Move
from bot.games.options import move_for
from bot.games.poker.view import PokerView
from bot.text.refusal import Refusal

_AT_ANY_PRICE = ("check/fold", "call any")
_AT_ONE_PRICE = ("check", "call")


class WholeStack(Refusal):
    """The plan would put in every chip, and the member has not said that they are sure."""

    def __init__(self, chips: int) -> None:
        super().__init__(f"Calling takes all {chips:,} of your chips, so nothing was decided.")
        self.chips = chips


def decide(
    table: Table,
    hand: Hand | None,
    user: int,
    number: int,
    kind: str,
    board: int,
    price: int,
    sure: bool = False,
) -> Answered:
    """`number`, `board` and `price` are as the member saw them. Any other `kind` takes it back."""
    table.require_present(user)
    if kind not in _AT_ANY_PRICE + _AT_ONE_PRICE:
        return table.with_seat(user, plan=None), ""
    view = _betting(hand)
    if hand is None or view is None or (number, board) != (hand.number, len(view.board)):
        raise Refusal("That round of betting is over, so nothing was decided.")
    seat = hand.deal.seat_of(user)
    if seat is None or view.players[seat].folded or view.players[seat].all_in:
        raise Refusal("You have nothing more to decide in this hand.")
    own = view.players[seat]
    owed = min(view.price - own.bet, own.stack)
    if kind in _AT_ONE_PRICE and (price != view.price or (kind == "check") != (owed <= 0)):
        raise Refusal(f"The price has changed, so nothing was decided. It is {owed:,} to call.")
    if kind in ("call", "call any") and owed == own.stack and not sure:
        raise WholeStack(owed)
    return table.with_seat(user, plan=Plan(kind, board, view.price), timeouts=0), ""


def sweep(table: Table, hand: Hand) -> Table:
    """Drop the plans that a move has overtaken."""
    if not any(seat.plan for seat in table.seats):
        return table
    view = _betting(hand)
    seats = (
        replace(seat, plan=None)
        if seat.plan and not _stands(seat.plan, view, hand.deal.seat_of(seat.player.id))
        else seat
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats))


def move(plan: Plan, decision: Decision) -> Move:
    option = decision.option("check") or decision.option("fold" if "check" in plan.kind else "call")
    assert option is not None
    return move_for(decision, option)


def _stands(plan: Plan, view: PokerView | None, seat: int | None) -> bool:
    if view is None or seat is None or len(view.board) != plan.board:
        return False
    if plan.kind == "call any":
        # A plan made at the price of the whole stack has been confirmed. One made below it has not.
        all_in = view.players[seat].bet + view.players[seat].stack
        return view.price < all_in or plan.price >= all_in
    return plan.kind in _AT_ANY_PRICE or plan.price == view.price


def _betting(hand: Hand | None) -> PokerView | None:
    """The public view, while a round of betting is open."""
    if hand is None or not any(decision.option("fold") for decision in hand.decisions):
        return None
    view = hand.game.view(hand.facts, None)
    return view if isinstance(view, PokerView) else None
