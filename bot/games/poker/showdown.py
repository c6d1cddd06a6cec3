"""Turning hands up and paying the pots."""

from bot.games.facts import Ended, Fact, Facts, Shown
from bot.games.pieces import known
from bot.games.poker.facts import Awarded, Mucked, Ranked
from bot.games.poker.pots import split
from bot.games.poker.state import PokerState
from bot.games.refusal import Refusal


class Unsettled(Refusal):
    """A pot cannot be paid, because the cards that decide it are unknown."""


def turn_up(state: PokerState) -> tuple[PokerState, Facts]:
    seats = [seat for seat in _showing_order(state) if seat not in state.shown]
    seats = [seat for seat in seats if known(state.holes[seat])]
    facts = tuple(Shown(seat, state.holes[seat]) for seat in seats)
    return state._replace(shown=state.shown.union(seats), turned_up=True), facts


def muck(state: PokerState, seat: int) -> tuple[PokerState, Facts]:
    for pot in state.betting.pots:
        if len(pot.contenders) > 1 and set(pot.contenders) - state.mucked == {seat}:
            raise Refusal("The last contender for a pot cannot muck.")
    return state._replace(mucked=state.mucked | {seat}), (Mucked(seat),)


def show_down(state: PokerState) -> tuple[PokerState, Facts]:
    rules = state.setup.rules
    all_in = len(state.betting.with_chips) < len(state.betting.live)
    may_muck = rules.get("showdown") == "muck" and not all_in and not state.turned_up
    facts: list[Fact] = []
    scores: dict[int, int] = {}
    for seat in _showing_order(state):
        hole = state.holes[seat]
        if not known(hole + state.board):
            continue
        strength = state.variant.rank(hole, state.board, rules)
        if seat not in state.shown:
            if may_muck and scores and strength.score < max(scores.values()):
                facts.append(Mucked(seat))
                continue
            facts.append(Shown(seat, hole))
        facts.append(Ranked(seat, strength.words, strength.best))
        scores[seat] = strength.score
    state, awards = pay(state, scores)
    return state, (*facts, *awards)


def pay(state: PokerState, scores: dict[int, int]) -> tuple[PokerState, Facts]:
    """Give each pot to its best shown hands, or to the only player left in it."""
    stacks = list(state.betting.stacks)
    facts: list[Fact] = []
    for number, pot in enumerate(state.betting.pots):
        winners = [seat for seat in pot.contenders if seat not in state.mucked]
        if len(winners) > 1:
            shown = {seat: scores[seat] for seat in winners if seat in scores}
            if not shown:
                raise Unsettled("No hand in the showdown is known.")
            winners = [seat for seat in shown if shown[seat] == max(shown.values())]
        shares = split(pot.amount, winners or pot.contenders)
        for seat, chips in shares:
            stacks[seat] += chips
        facts.append(Awarded(number, pot.contenders, shares))
    betting = state.betting._replace(stacks=tuple(stacks), paid=(0,) * len(stacks), dead=0)
    return state._replace(betting=betting, stage="over"), (*facts, Ended(betting.stacks))


def _showing_order(state: PokerState) -> list[int]:
    """From the last street's last aggressor, or else from the button's left."""
    first = state.betting.aggressor or 0
    seats = [seat for seat in state.betting.live if seat not in state.mucked]
    return sorted(seats, key=lambda seat: seat < first)
