"""The 7-2 bounty, which is paid once the pots are."""

from collections.abc import Sequence

from bot.games.facts import Shown
from bot.games.poker.facts import Awarded, BountyPaid
from bot.games.poker.state import PokerState, Step


def collect(state: PokerState, awards: Sequence[Awarded]) -> Step:
    blinds = state.setup.rules.get("seven_two")
    winners = {seat for award in awards if award.pot == 0 for seat, _ in award.shares}
    if not isinstance(blinds, int) or len(winners) != 1:
        return state, ()
    (winner,) = winners
    hole = state.holes[winner]
    if sorted(card[0] for card in hole) != ["2", "7"]:
        return state, ()
    stacks = list(state.betting.stacks)
    due = blinds * state.setup.min_bet
    payers = tuple((s, min(due, stack)) for s, stack in enumerate(stacks) if stack and s != winner)
    if not payers:
        return state, ()
    for seat, chips in payers:
        stacks[seat] -= chips
        stacks[winner] += chips
    shows = () if winner in state.shown else (Shown(winner, hole),)
    betting = state.betting._replace(stacks=tuple(stacks))
    state = state._replace(betting=betting, shown=state.shown | {winner})
    return state, (*shows, BountyPaid(winner, payers))
