"""The moves that only a hand record makes. A live table never offers them."""

from bot.frozen import replace
from bot.games.contract import Move
from bot.games.facts import Shown
from bot.games.pieces import known, put
from bot.games.poker import betting
from bot.games.poker.facts import Hunted, Mucked
from bot.games.poker.options import betting_decision
from bot.games.poker.state import PokerState, Step
from bot.games.poker.typed_bets import check_wager
from bot.text.phrases import Refusal


def show(state: PokerState, move: Move) -> Step:
    """Shows and mucks, which come in any order and may name unknown cards."""
    seat, over = move.seat, state.stage == "over"
    if not state.decided and not over:
        if state.stage == "vote":
            raise Refusal("No hand is shown or mucked until the vote on running it twice.")
        if state.runs_out:
            raise Refusal("No hand is shown or mucked until the discards are made.")
        raise Refusal("No hand is shown or mucked while there is betting to come.")
    if move.verb == "muck" and seat in state.mucked:
        return state, ()
    if seat is None or seat not in state.betting.live or seat in state.mucked:
        raise Refusal("That player has no hand to show or muck.")
    if move.verb == "muck":
        for pot in state.betting.pots:
            if len(pot.contenders) > 1 and set(pot.contenders) - state.mucked == {seat}:
                raise Refusal("The last contender for a pot cannot muck.")
        return state._replace(mucked=state.mucked | {seat}), (Mucked(seat),)
    dealt = [piece for piece in state.holes[seat] if known([piece])]
    faces = [piece for piece in move.pieces if known([piece])]
    named = [piece for piece in faces if piece not in dealt]
    size = len(state.holes[seat])
    if max(len(move.pieces), len(dealt) + len(named)) > size or len(set(faces)) < len(faces):
        raise Refusal("That is not the hand that the player holds.")
    state.check_new(tuple(named), len(named))
    unknown = [piece for piece in state.holes[seat] if not known([piece])][len(named) :]
    hole = tuple(faces) if named and len(faces) == size else (*dealt, *named, *unknown)
    facts = () if seat in state.shown or unknown else (Shown(seat, hole, by_choice=over),)
    shown = state.shown if unknown else state.shown | {seat}
    return state._replace(holes=put(state.holes, seat, hole), shown=shown), facts


def rabbit(state: PokerState, move: Move) -> Step:
    """A table's own comes from its deck, in `rabbit.hunt`."""
    to_come = state.variant.positions_after(len(state.holes), state.street)
    if state.stage != "over" or not to_come or state.second is not None:
        raise Refusal("A rabbit hunt follows a hand that ended before the river.")
    state.check_new(move.pieces, len(to_come))
    return state, (Hunted(move.pieces, positions=to_come),)


def wager_meant(state: PokerState, move: Move) -> Move:
    """A record has one word for a check or a call, and one for a bet or a raise."""
    seat, chips = move.seat, state.betting
    if state.stage != "betting":
        return Move(seat, f"idle {move.verb}", move.amount)
    if seat != chips.queue[0]:
        return move
    if move.verb == "bet":
        return Move(seat, "raise", move.amount) if chips.price and not chips.bring_in else move
    if move.verb == "bring in":
        return Move(seat, move.verb, min(chips.bring_in, chips.stacks[seat]))
    owed = chips.owed(seat)
    return Move(seat, "call", owed) if owed else move


def opened_by(state: PokerState, seat: int | None) -> PokerState:
    """A player whose up cards the record does not give may be the one whom they make first."""
    chips = state.betting
    unopened = state.stage == "betting" and chips.acted_at.count(None) == len(chips.acted_at)
    if not (state.own and unopened and seat is not None and seat in chips.queue):
        return state
    if known(state.own.up[seat]) or len(chips.queue) < len(chips.with_chips):
        return state
    return state._replace(betting=betting.open_at(chips, seat, chips.bring_in))


def idle(state: PokerState, move: Move) -> Step:
    """Poker sites ask a player whom we do not. Nobody can call, so no chips move."""
    seat, chips = move.seat, state.betting
    assert seat is not None
    if move.verb == "idle bet":
        decision = betting_decision(_before_collecting(state, seat), seat)
        check_wager(decision, replace(move, verb="raise" if chips.price else "bet"))
    chips = chips._replace(acted_at=put(chips.acted_at, seat, chips.price))
    return state._replace(betting=chips), ()


def is_idle(state: PokerState, move: Move) -> bool:
    """Whether the betting ended before this player's turn on the street had come."""
    seat, chips = move.seat, state.betting
    if seat is None or seat not in chips.live or seat in state.mucked or state.checked_down:
        return False
    walk = state.stage == "over" and move.verb == "idle check"
    no_more_bets = (state.decided or state.runs_out) and state.stage != "over"
    return (walk or no_more_bets) and chips.acted_at[seat] is None


def _before_collecting(state: PokerState, seat: int) -> PokerState:
    """With the blind of a player who has not acted back in front of them, to size a raise by."""
    if state.street:
        return state
    posted, chips = betting.post(state.setup)[0], state.betting
    chips = chips._replace(
        stacks=put(chips.stacks, seat, posted.stacks[seat]),
        paid=put(chips.paid, seat, posted.paid[seat]),
        bets=put(chips.bets, seat, posted.bets[seat]),
    )
    return state._replace(betting=chips)
