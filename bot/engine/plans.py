"""Moves decided in advance. A plan is private, is used once, and never outlives its street."""

from dataclasses import replace

from bot.engine.hand import Hand
from bot.engine.table import Answered, Plan, Table
from bot.games.contract import Decision, Move
from bot.games.options import move_for
from bot.games.poker.view import PokerView
from bot.games.refusal import Refusal

_AT_ANY_PRICE = ("check/fold", "call any")
_AT_ONE_PRICE = ("check", "call")


def decide(
    table: Table, hand: Hand | None, user: int, number: int, kind: str, board: int, price: int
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
    return table.with_seat(user, plan=Plan(kind, board, view.price), timeouts=0), ""


def sweep(table: Table, hand: Hand) -> Table:
    """Drop the plans that a move has overtaken."""
    if not any(seat.plan for seat in table.seats):
        return table
    view = _betting(hand)
    seats = (
        seat if seat.plan is None or _stands(seat.plan, view) else replace(seat, plan=None)
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats))


def move(plan: Plan, decision: Decision) -> Move:
    option = decision.option("check") or decision.option("fold" if "check" in plan.kind else "call")
    assert option is not None
    return move_for(decision, option)


def _stands(plan: Plan, view: PokerView | None) -> bool:
    same_street = view is not None and len(view.board) == plan.board
    return bool(view and same_street and (plan.kind in _AT_ANY_PRICE or plan.price == view.price))


def _betting(hand: Hand | None) -> PokerView | None:
    """The public view, while a round of betting is open."""
    if hand is None or not any(decision.option("fold") for decision in hand.decisions):
        return None
    view = hand.game.view(hand.facts, None)
    return view if isinstance(view, PokerView) else None
