"""Turning hands up, and paying the pots and the bounty."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from bot.games.facts import Ended, Fact, Shown
from bot.games.pieces import known
from bot.games.poker.facts import Awarded, BountyPaid, Mucked, Ranked
from bot.games.poker.pots import split
from bot.games.poker.state import PokerState, Step
from bot.text.phrases import Refusal, phrase

Scores = dict[tuple[int, bool], dict[int, int]]
"""The shown hands', by the board and whether it is for the low half, and then by seat."""


class Unsettled(Refusal):
    """A pot cannot be paid, because the cards that decide it are unknown."""


def turn_up(state: PokerState) -> Step:
    seats = [seat for seat in _showing_order(state) if seat not in state.shown]
    seats = [seat for seat in seats if known(state.holes[seat])]
    facts = tuple(Shown(seat, state.holes[seat]) for seat in seats)
    return state._replace(shown=state.shown.union(seats), turned_up=True), facts


def show_down(state: PokerState) -> Step:
    rules, variant = state.setup.rules, state.variant
    all_in = state.checked_down or len(state.betting.with_chips) < len(state.betting.live)
    may_muck = rules.get("showdown") == "muck" and not all_in and not state.turned_up
    rankings = (variant.ranking, low) if (low := variant.low_under(rules)) else (variant.ranking,)
    facts: list[Fact] = []
    scores: Scores = {}
    for seat in _showing_order(state):
        hole = state.holes[seat]
        if not known(sum(state.boards, hole)):
            continue
        strengths = {
            (number, bool(half)): strength
            for number, board in enumerate(state.boards)
            for half, ranking in enumerate(rankings)
            if (strength := ranking.rank(hole, board, rules)).best
        }
        if seat not in state.shown:
            if may_muck and all(_is_beaten(strengths[key].score, scores, key) for key in strengths):
                facts.append(Mucked(seat))
                continue
            facts.append(Shown(seat, hole))
        for key, strength in strengths.items():
            facts.append(Ranked(seat, strength.best, *key))
            scores.setdefault(key, {})[seat] = strength.score
    shown = state.shown.union(scores.get((0, False), ()))
    state, awards = pay(state._replace(shown=shown), scores)
    return state, (*facts, *awards)


def _is_beaten(score: int, scores: Scores, key: tuple[int, bool]) -> bool:
    return key in scores and score < max(scores[key].values())


def pay(state: PokerState, scores: Scores) -> Step:
    stacks = list(state.betting.stacks)
    awards = sorted(_awards(state, scores), key=attrgetter("board"))
    for award in awards:
        for seat, chips in award.shares:
            stacks[seat] += chips
    betting = state.betting._replace(stacks=tuple(stacks), paid=(0,) * len(stacks), dead=0)
    state, extra = _collect_bounty(state._replace(betting=betting, stage="over"), awards)
    return state, (*awards, *extra, Ended(state.betting.stacks))


def _awards(state: PokerState, scores: Scores) -> Iterator[Awarded]:
    """Each pot is halved by board and then by high and low, with the odd chip to the first board
    and to the high. It goes whole to a player who is alone in it, or who need not show."""
    for number, pot in enumerate(state.betting.pots):
        left = [seat for seat in pot.contenders if seat not in state.mucked]
        shown = any(seat in scores.get((0, False), ()) for seat in left)
        if len(left) < 2 and not (shown and len(pot.contenders) > 1):
            yield Awarded(number, pot.contenders, split(pot.amount, left or pot.contenders))
            continue
        for board, amount in split(pot.amount, range(len(state.boards))):
            high, low = (_best(scores.get((board, half), {}), left) for half in (False, True))
            if not high:
                raise Unsettled(phrase("No hand in the showdown is known."))
            if not low:
                yield Awarded(number, pot.contenders, split(amount, high), board)
                continue
            yield Awarded(number, pot.contenders, split(amount - amount // 2, high), board, "high")
            yield Awarded(number, pot.contenders, split(amount // 2, low), board, "low")


def _best(scores: Mapping[int, int], seats: Sequence[int]) -> list[int]:
    shown = {seat: scores[seat] for seat in seats if seat in scores}
    return [seat for seat in shown if shown[seat] == max(shown.values())]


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
