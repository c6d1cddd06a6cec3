"""What a player may add to a hand once it is over."""

from dataclasses import replace

from bot.engine.hand import Hand
from bot.engine.journal import Journal
from bot.engine.table import Table
from bot.games.facts import Shown
from bot.games.pieces import Pieces, written
from bot.games.poker import rabbit
from bot.text.refusal import Refusal


def reveal(table: Table, hand: Hand, user: int, pieces: Pieces) -> tuple[Table, Hand]:
    """Show some of one's pieces from a finished hand, or all if none is named."""
    seat = hand.deal.seat_of(user)
    if seat is None:
        raise Refusal(f"You weren't dealt into hand {hand.number}, so you have nothing to show.")
    own = hand.game.view(hand.facts, seat).players[seat]
    for piece in pieces:
        if piece not in own.pieces:
            raise Refusal(
                f"You didn't hold {written([piece])} in hand {hand.number}."
                f" You can show {written(own.pieces)}."
            )
    pieces = tuple(piece for piece in pieces or own.pieces if piece not in own.shown)
    if not pieces:
        raise Refusal(f"Everyone has already seen that, in hand {hand.number}.")
    name = hand.deal.players[seat].name
    table = table.telling(f"{name} shows {written(pieces)} from hand {hand.number}.")
    return table, replace(hand, facts=(*hand.facts, Shown(seat, pieces, by_choice=True)))


def hunt(table: Table, hand: Hand, user: int) -> tuple[Table, Hand]:
    seat = hand.deal.seat_of(user)
    if seat is None:
        raise Refusal(f"Only those who were dealt into hand {hand.number} can hunt its rabbit.")
    found = rabbit.hunt(hand.facts, hand.deal.deck)
    cards, name = written(getattr(found, "pieces", ())), hand.deal.players[seat].name
    table = table.telling(f"{name} hunts the rabbit in hand {hand.number}: {cards}.")
    return table, replace(hand, facts=(*hand.facts, found))


async def meant(
    journal: Journal, table: Table, hand: Hand | None, user: int, number: int | None
) -> Hand:
    number = number or _number_meant(table, hand, user)
    if number and (hand is None or hand.number != number):
        hand = await journal.recall(table.server, number, table.id)
    if hand is None or not hand.finished:
        raise Refusal("Cards can be shown only once their hand is over.")
    return hand


def _number_meant(table: Table, hand: Hand | None, user: int) -> int | None:
    """By someone who names no hand. The next deal may have overtaken their typing, unless they
    have played in it since."""
    if hand is None or hand.finished:
        return hand.number if hand else None
    seat = hand.deal.seat_of(user)
    played = any(move.seat == seat and not move.pieces for move in hand.moves)
    return None if seat is not None and played else table.previous_hand
