"""Discards: a fixed number that everyone throws at once, or in a draw any number, in turn."""

from collections.abc import Sequence
from itertools import combinations

from bot.games.contract import Decision, Move, Option
from bot.games.options import verb_name, with_advice
from bot.games.pieces import Pieces, known, put, written
from bot.games.poker.facts import Discarded, Threw
from bot.games.poker.state import PokerState, Step
from bot.text.phrases import Refusal


def discard_decision(state: PokerState, seat: int) -> Decision:
    options = tuple(Option("discard", pieces=thrown) for thrown in _throws(state, seat))
    on_timeout = Move(seat, "discard") if state.stage == "draw" else best_discard(state, seat)
    return Decision(seat, state.decisions, options, on_timeout, secret=True)


def best_discard(state: PokerState, seat: int, marked: Pieces = ()) -> Move:
    """Of those that throw every marked card, the one that keeps the best hand with the boards."""
    hole = state.holes[seat]
    throws = [one for one in _throws(state, seat) if set(marked) & set(hole) <= set(one)]

    def kept_score(thrown: Pieces) -> int:
        kept = tuple(piece for piece in hole if piece not in thrown)
        score, rules = state.variant.ranking.score, state.setup.rules
        return sum(score(kept, board, rules) for board in state.boards)

    best = max(throws, key=kept_score) if known(sum(state.boards, hole)) else throws[0]
    return Move(seat, "discard", pieces=best)


def discard(state: PokerState, move: Move) -> Step:
    seat = move.seat
    if seat is None or seat not in state.discarding:
        raise Refusal("That player has no discard to make.")
    if state.stage == "draw" and seat != (first := state.discarding[0]):
        raise Refusal("That is out of turn: player {player} is to draw.", player=first + 1)
    with with_advice(discard_decision(state, seat)):
        kept = _kept(state, state.holes[seat], move)
    state = state._replace(
        holes=put(state.holes, seat, kept),
        thrown=state.thrown + move.pieces,
        discarding=tuple(other for other in state.discarding if other != seat),
    )
    if state.own:
        just_thrown = put(state.own.just_thrown, seat, move.pieces)
        state = state._replace(own=state.own._replace(just_thrown=just_thrown))
    counted = Discarded(seat, len(move.pieces))
    return state, (counted, Threw(seat, move.pieces)) if move.pieces else (counted,)


def _throws(state: PokerState, seat: int) -> list[Pieces]:
    hole = state.holes[seat]
    return [thrown for count in _counts(state, hole) for thrown in combinations(hole, count)]


def _counts(state: PokerState, hole: Pieces) -> Sequence[int]:
    fixed = state.variant.streets[state.street].discards
    return (fixed,) if fixed else range(len(hole) + 1)


def _kept(state: PokerState, held: Pieces, move: Move) -> Pieces:
    """In a record, a card that was dealt unknown may be named here, or thrown unknown."""
    if move.verb != "discard":
        raise Refusal("You can't {verb} until the discards are made.", verb=verb_name(move.verb))
    if move.amount:
        raise Refusal("No chips go in with a discard.")
    if len(move.pieces) not in _counts(state, held):
        raise Refusal("You named {count}, which is the wrong number.", count=len(move.pieces))
    hole, seen = list(held), set(state.in_play)
    for piece in move.pieces:
        stand_in = next((card for card in hole if not known([card])), None)
        if piece in hole:
            hole.remove(piece)
        elif stand_in and piece not in seen and piece in state.variant.pieces:
            hole.remove(stand_in)
        elif not known([piece]):
            raise Refusal("A card that was dealt known must be named when it is thrown.")
        else:
            cards = {"cards": written([piece]), "held": written(held)}
            raise Refusal("You don't hold {cards}: you have {held}.", **cards)
        seen.add(piece)
    return tuple(hole)
