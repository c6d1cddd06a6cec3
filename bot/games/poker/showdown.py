"""Turning hands up, and paying the pots and the bounty."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from bot.games.facts import Ended, Fact, Shown
from bot.games.pieces import known
from bot.games.poker.facts import Awarded, BountyPaid, Mucked, Ranked
from bot.games.poker.pots import split
from bot.games.poker.state import PokerState, Step
from bot.text.phrases import Refusal, phrase


class Unsettled(Refusal):
    """A pot cannot be paid, because the cards that decide it are unknown."""


def turn_up(state: PokerState) -> Step:
    seats = [seat for seat in _showing_order(state) if seat not in state.shown]
    seats = [seat for seat in seats if known(state.holes[seat])]
    facts = tuple(Shown(seat, state.holes[seat]) for seat in seats)
    return state._replace(shown=state.shown.union(seats), turned_up=True), facts


def show_down(state: PokerState) -> Step:
    rules = state.setup.rules
    all_in = state.checked_down or len(state.betting.with_chips) < len(state.betting.live)
    may_muck = rules.get("showdown") == "muck" and not all_in and not state.turned_up
    facts: list[Fact] = []
    scores: list[dict[int, int]] = [{} for _ in state.boards]
    for seat in _showing_order(state):
        hole = state.holes[seat]
        if not known(sum(state.boards, hole)):
            continue
        strengths = [state.variant.rank(hole, board, rules) for board in state.boards]
        if seat not in state.shown:
            if may_muck and scores[0] and strengths[0].score < max(scores[0].values()):
                facts.append(Mucked(seat))
                continue
            facts.append(Shown(seat, hole))
        for board, strength in enumerate(strengths):
            facts.append(Ranked(seat, strength.best, board))
            scores[board][seat] = strength.score
    state, awards = pay(state._replace(shown=state.shown.union(scores[0])), scores)
    return state, (*facts, *awards)


def pay(state: PokerState, scores: Sequence[Mapping[int, int]] = ({},)) -> Step:
    """`scores` are the shown hands', by board and then by seat."""
    stacks = list(state.betting.stacks)
    awards = sorted(_awards(state, scores), key=attrgetter("board"))
    for award in awards:
        for seat, chips in award.shares:
            stacks[seat] += chips
    betting = state.betting._replace(stacks=tuple(stacks), paid=(0,) * len(stacks), dead=0)
    state, extra = _collect_bounty(state._replace(betting=betting, stage="over"), awards)
    return state, (*awards, *extra, Ended(state.betting.stacks))


def _awards(state: PokerState, scores: Sequence[Mapping[int, int]]) -> Iterator[Awarded]:
    """Each pot goes to its best shown hands, half on each of two boards, or whole to the only
    player left in it."""
    for number, pot in enumerate(state.betting.pots):
        left = [seat for seat in pot.contenders if seat not in state.mucked]
        if len(left) < 2:
            yield Awarded(number, pot.contenders, split(pot.amount, left or pot.contenders))
            continue
        for board, amount in split(pot.amount, range(len(scores))):
            shown = {seat: scores[board][seat] for seat in left if seat in scores[board]}
            if not shown:
                raise Unsettled(phrase("No hand in the showdown is known."))
            winners = [seat for seat in shown if shown[seat] == max(shown.values())]
            yield Awarded(number, pot.contenders, split(amount, winners), board)


def _showing_order(state: PokerState) -> list[int]:
    """From the last street's last aggressor, or else from the button's left."""
    first = state.betting.aggressor or 0
    seats = [seat for seat in state.betting.live if seat not in state.mucked]
    return sorted(seats, key=lambda seat: seat < first)


def _collect_bounty(state: PokerState, awards: Sequence[Awarded]) -> Step:
    """For 7-2, once the pots are paid."""
    blinds = state.setup.rules.get("seven_two")
    if not isinstance(blinds, int):
        return state, ()
    winners = {seat for award in awards if award.pot == 0 for seat, _ in award.shares}
    if len(winners) != 1:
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
