"""The vote on running it twice, which everyone in the pot takes at once."""

from bot.games.contract import Decision, Move, Option
from bot.games.options import refusal
from bot.games.poker.facts import Voted
from bot.games.poker.state import PokerState, Step
from bot.text.phrases import Refusal, phrase

VOTES = ("twice", "once")


def is_offered(state: PokerState) -> bool:
    """The house allows it, there is one board, the players are there to ask, and the deck has
    the cards."""
    if state.checked_down or state.second is not None or not state.setup.rules.get("run_twice"):
        return False
    variant = state.variant
    last = variant.positions(len(state.holes), len(variant.streets) - 1, state.street)
    return last[-1] < len(variant.pieces)


def vote_decision(state: PokerState, seat: int) -> Decision:
    return Decision(seat, state.decisions, tuple(map(Option, VOTES)), Move(seat, "once"))


def vote(state: PokerState, move: Move) -> Step:
    seat = move.seat
    if state.stage != "vote":
        raise Refusal("Nobody is being asked whether to run it twice.")
    if seat is None or seat not in state.voting:
        raise Refusal("The hand is waiting for others to say whether to run it twice.")
    if move.verb not in VOTES or move.amount:
        raise refusal(vote_decision(state, seat), phrase("The betting is over."))
    agrees = move.verb == "twice"
    waiting = tuple(other for other in state.voting if other != seat and agrees)
    state = state._replace(voting=waiting)
    if not waiting:
        after = state.street if agrees else None
        state = state._replace(stage="turn up", twice_after=after, decisions=state.decisions + 1)
    return state, (Voted(seat, agrees),)
