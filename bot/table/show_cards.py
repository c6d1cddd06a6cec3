"""What a player may turn up once a hand is over: their own pieces, or the rest of the board."""

from bot.frozen import replace
from bot.games.facts import Fact, Shown
from bot.games.pieces import Pieces, written
from bot.games.poker import rabbit
from bot.table.events import Revealed
from bot.table.hand import Hand
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal


def hand_meant(table: Table, hand: Hand | None, user: int) -> int | None:
    """By someone who names none. The next deal may have overtaken their typing, unless they have
    played in it since."""
    if hand is None or hand.finished:
        return hand.number if hand else None
    seat = hand.deal.seat_of(user)
    played = any(move.seat == seat and not move.pieces for move in hand.moves)
    return None if seat is not None and played else table.previous_hand


def reveal(step: Step, pieces: Pieces) -> Step:
    hand = _finished(step)
    seat, number = hand.deal.seat_of(step.user), hand.number
    if seat is None:
        raise Refusal("You weren't dealt into hand {n:d}, so you have nothing to show.", n=number)
    own = hand.view(seat).players[seat]
    for piece in pieces:
        if piece not in own.pieces:
            raise Refusal(
                "You didn't hold {piece} in hand {n:d}. You can show {held}.",
                piece=written([piece]),
                n=number,
                held=written(own.pieces),
            )
    pieces = tuple(piece for piece in pieces or own.pieces if piece not in own.shown)
    if not pieces:
        raise Refusal("Everyone has already seen that, in hand {n:d}.", n=number)
    step = step.announce(Revealed(step.user, number, pieces))
    return _add(step, hand, Shown(seat, pieces, by_choice=True))


def hunt_rabbit(step: Step) -> Step:
    hand = _finished(step)
    number = hand.number
    if hand.deal.seat_of(step.user) is None:
        raise Refusal("Only those who were dealt into hand {n:d} can hunt its rabbit.", n=number)
    found = rabbit.hunt(hand.facts, hand.deal.deck)
    event = Revealed(step.user, number, getattr(found, "pieces", ()), rabbit=True)
    return _add(step.announce(event), hand, found)


def _finished(step: Step) -> Hand:
    if (hand := step.request.past) and hand.finished:
        return hand
    raise Refusal("Cards can be shown only once their hand is over.")


def _add(step: Step, hand: Hand, fact: Fact) -> Step:
    amended = replace(hand, facts=(*hand.facts, fact))
    return replace(step, hand=amended) if hand is step.hand else replace(step, amended=amended)
