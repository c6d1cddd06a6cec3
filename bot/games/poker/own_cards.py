"""The cards that players are dealt after the first: stud's streets, and a draw's replacements.

They come from the top of the pack in seat order, and none is burned.
"""

from bot.games.contract import Dealing, Move
from bot.games.facts import Dealt, Facts, Received
from bot.games.pieces import Pieces, known, put, written
from bot.games.poker.facts import Exposed
from bot.games.poker.state import OwnCards, PokerState, Step
from bot.games.poker.variant import Variant
from bot.text.phrases import Refusal


def at_first(variant: Variant, players: int) -> OwnCards | None:
    if not (variant.draws or variant.has_bring_in):
        return None
    return OwnCards(players * variant.hole, ((),) * players, ((),) * players)


def runs_short(state: PokerState, street: int) -> bool:
    """The pack cannot give everyone this street's card, so one is turned up for all."""
    assert state.own is not None
    coming = state.variant.streets[street]
    needed = (coming.down + coming.up) * len(state.betting.live)
    return needed > max(0, len(state.variant.pieces) - state.own.taken)


def call_for(state: PokerState, counts: dict[int, int]) -> PokerState:
    """Line up so many cards for each of these seats."""
    assert state.own is not None
    size, taken, due = len(state.variant.pieces), state.own.taken, []
    # Each draw has a shuffle of its own, for whatever the pack cannot give.
    beyond = size * sum(street.draw for street in state.variant.streets[: state.street + 1])
    skipped = beyond - max(size, taken)
    for seat, count in counts.items():
        places = range(taken, taken := taken + count)
        if count:
            due.append((seat, tuple(at if at < size else at + skipped for at in places)))
    return state._replace(own=state.own._replace(taken=taken, due=tuple(due)), stage="hole")


def dealing(state: PokerState) -> Dealing:
    assert state.own is not None
    (seat, positions), size = state.own.due[0], len(state.variant.pieces)
    if positions[-1] < size:
        return Dealing("hole", seat, positions)
    held = {card for live in state.betting.live for card in state.holes[live]}
    out = set(state.thrown).union(*state.holes) - held
    just = out & set().union(*state.own.just_thrown)
    # This draw's discards come back only if the older ones run out too, and never to their owner.
    piles = frozenset(out - just), frozenset(just - set(state.own.just_thrown[seat]))
    return Dealing("hole", seat, positions, pack=size, piles=piles)


def deal(state: PokerState, move: Move) -> Step:
    own, seat = state.own, move.seat
    assert own is not None
    if seat is None or (positions := dict(own.due).get(seat)) is None:
        raise Refusal("That player is not waiting for cards.")
    state.check_new(move.pieces, len(positions))
    for card in move.pieces:
        if card in own.just_thrown[seat] and known([card]):
            raise Refusal("Nobody gets back {card} just after throwing it.", card=written([card]))
    due = tuple(waiting for waiting in own.due if waiting[0] != seat)
    holes = put(state.holes, seat, state.holes[seat] + move.pieces)
    state, exposed = expose(
        state._replace(holes=holes, own=own._replace(due=due)), seat, move.pieces
    )
    return state, (Dealt(seat, positions=positions), Received(seat, move.pieces), *exposed)


def expose(state: PokerState, seat: int, dealt: Pieces) -> tuple[PokerState, Facts]:
    """Of the cards just dealt, those that come face up. Once the hands are turned up, all do."""
    assert state.own is not None
    count = state.variant.streets[state.street].up
    if seat in state.shown:
        if not known(dealt):
            state = state._replace(shown=state.shown - {seat})
        count = len(dealt) if known(dealt) else count
    if not count:
        return state, ()
    assert state.own is not None
    up = put(state.own.up, seat, state.own.up[seat] + dealt[-count:])
    return state._replace(own=state.own._replace(up=up)), (Exposed(seat, dealt[-count:]),)
