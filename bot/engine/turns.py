"""Moves: a player's own, and those that are made for them."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine import formats, plans
from bot.engine.hand import Hand
from bot.engine.table import Table
from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.dominoes.view import GoatView
from bot.games.options import legal_now
from bot.games.pieces import Pieces
from bot.text.refusal import Refusal, listed

Chooser = Callable[[Decision, View], Move]

_TIMEOUTS_TO_SIT_OUT = 2


class Ticket(NamedTuple):
    """The decision that a button was made for."""

    hand: int
    seat: int
    decision: int


def open_decision(table: Table, hand: Hand | None, user: int, ticket: Ticket | None) -> Decision:
    """The member's own open decision, or the reason why they have none."""
    table.require_present(user)
    if hand is None or hand.finished:
        late = "That hand is over." if ticket else "No hand is being played."
        raise Refusal(f"{late} Wait for the next deal.")
    seat = hand.deal.seat_of(user)
    if seat is None:
        raise Refusal("You're not in this hand. Wait to be dealt in.")
    decision = next((d for d in hand.decisions if d.seat == seat), None)
    if decision is None:
        raise Refusal(_not_now(hand, seat))
    if ticket and ticket != (hand.number, seat, decision.id):
        raise Refusal(
            "That button was for an earlier turn, so nothing was played."
            f" Now you can {legal_now(decision.options)}."
        )
    return decision


def toggled(decision: Decision, picked: Pieces, place: int) -> Pieces:
    """One tap too many lets go of the earliest."""
    pieces = list(dict.fromkeys(piece for option in decision.options for piece in option.pieces))
    if pieces[place] in picked:
        return tuple(piece for piece in picked if piece != pieces[place])
    return (*picked, pieces[place])[-len(decision.on_timeout.pieces) :]


def play(table: Table, hand: Hand, move: Move) -> tuple[Table, Hand]:
    if move.seat is not None and any(seat.plan for seat in table.seats):
        table = table.with_seat(hand.deal.players[move.seat].id, plan=None)
    return advance(table, hand.after(move))


def advance(table: Table, hand: Hand) -> tuple[Table, Hand]:
    """Deal what follows at once, and settle the hand if that ends it."""
    hand = hand.dealt_on()
    return formats.settle(table, hand) if hand.finished else plans.sweep(table, hand), hand


def is_vote(decision: Decision) -> bool:
    return decision.option("twice") is not None


def time_out(table: Table, hand: Hand, decision: Decision) -> tuple[Table, Hand]:
    if is_vote(decision):
        return play(table, hand, decision.on_timeout)
    player = hand.deal.players[decision.seat]
    count = table.seat(player.id).timeouts + 1
    table = table.with_seat(player.id, timeouts=count)
    once = f"{player.name} ran out of time."
    table = table.retracting(once)
    if count < _TIMEOUTS_TO_SIT_OUT:
        table = table.telling(once)
    else:
        table = table.with_seat(player.id, away="clock")
        table = table.telling(f"{player.name} ran out of time twice, and sits out.")
    return play(table, hand, decision.on_timeout)


def absent_move(decision: Decision, folds: bool) -> Move:
    if folds and decision.option("fold"):
        return Move(decision.seat, "fold")
    return decision.on_timeout


def _not_now(hand: Hand, seat: int) -> str:
    view = hand.game.view(hand.facts, seat)
    names = [hand.deal.players[decision.seat].marked for decision in hand.decisions]
    waiting = f"It isn't your turn: the table is waiting for {listed(names or ['the deal'])}."
    if isinstance(view, GoatView):
        return waiting
    own = view.players[seat]
    if own.folded:
        return "You've folded this hand. Wait for the next deal."
    if own.action == "discard" and names:
        return f"Your discard is made, and final. The table is waiting for {listed(names)}."
    if own.all_in or not names:
        return "You have nothing to decide now."
    owed = min(view.price - own.bet, own.stack)
    price = f"As it stands, it is {owed:,} to call." if owed > 0 else "You owe nothing so far."
    return f"{waiting} {price}"
