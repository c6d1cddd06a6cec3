"""What everyone at the table saw one player do to another. Cited hands come from here alone."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from bot.club.collusion.betting_turns import BettingTurn, turns
from bot.club.collusion.hand_strength import drawing, strength
from bot.games.contract import Setup
from bot.games.facts import Ended, Facts, Shown, seen_by
from bot.games.poker.facts import BountyPaid, CheckedDown

Act = Literal["paid", "threw", "met", "checked down", "squeezed"]

_THROWN_BLINDS = 40
_POOR = 0.5


class PublicAction(NamedTuple):
    """`paid`: lost to the rival. `threw`: put in a lot, and then folded or showed a poor
    hand. `met`: was left alone with them. `checked down`: and neither bet from then on.
    `squeezed`: both raised in one round, and others then folded what they had put in."""

    act: Act
    rival: int
    chips: int


def actions(setup: Setup, facts: Facts) -> tuple[tuple[PublicAction, ...], ...]:
    """By seat. What two did together goes to the earlier seat."""
    public = seen_by(facts, None)
    played = list(turns(public, setup.stacks))
    after = next(fact.stacks for fact in public if isinstance(fact, Ended))
    nets = [end - start for start, end in zip(setup.stacks, after, strict=True)]
    for bounty in (fact for fact in public if isinstance(fact, BountyPaid)):
        nets[bounty.seat] -= bounty.amount
        for seat, chips in bounty.payers:
            nets[seat] += chips
    found: list[list[PublicAction]] = [[] for _ in nets]
    # When the house ends the betting, it is not the players who chose to stop.
    meeting = () if CheckedDown() in public else _meeting(played, len(nets))
    for seat, action in (*_losses(setup, public, played, nets), *meeting, *_squeezes(played, nets)):
        found[seat].append(action)
    return tuple(map(tuple, found))


def _losses(
    setup: Setup, public: Facts, played: Sequence[BettingTurn], nets: Sequence[int]
) -> Iterator[tuple[int, PublicAction]]:
    """Each loss is shared among the winners, in proportion to what they won."""
    winners = {seat: net for seat, net in enumerate(nets) if net > 0}
    last_turns = {turn.seat: turn for turn in played}
    for seat, net in enumerate(nets):
        for winner, won in winners.items() if net < 0 else ():
            chips = -net * won // sum(winners.values())
            yield seat, PublicAction("paid", winner, chips)
            last = last_turns.get(seat)
            if last and chips >= _THROWN_BLINDS * setup.min_bet and _throws(setup, public, last):
                yield seat, PublicAction("threw", winner, chips)


def _throws(setup: Setup, public: Facts, turn: BettingTurn) -> bool:
    if turn.verb == "fold":
        return True
    if turn.verb == "check" or CheckedDown() in public:
        return False
    return any(
        strength(setup, fact.pieces, turn.board) < _POOR and not drawing(fact.pieces, turn.board)
        for fact in public
        if isinstance(fact, Shown) and fact.seat == turn.seat and not fact.by_choice
    )


def _meeting(played: Sequence[BettingTurn], seats: int) -> Iterator[tuple[int, PublicAction]]:
    alone = [turn for turn in played if len(turn.rivals) == 1 and turn.may_raise]
    if seats > 2 and any(turn.verb != "fold" for turn in alone):
        last = alone[-1]
        seat, rival = sorted((last.seat, *last.rivals))
        yield seat, PublicAction("met", rival, last.pot)
        if last.verb != "fold" and not any(turn.raised for turn in alone):
            yield seat, PublicAction("checked down", rival, last.pot)


def _squeezes(
    played: Sequence[BettingTurn], nets: Sequence[int]
) -> Iterator[tuple[int, PublicAction]]:
    raisers = sorted({turn.seat for turn in played if turn.raised})
    for pair in combinations(raisers, 2):
        chips, reraised = 0, False
        for turn in played:
            if turn.seat in pair:
                reraised |= turn.raised and turn.bettor in pair
            elif reraised and turn.verb == "fold" and turn.bettor in pair:
                chips -= nets[turn.seat]
        if chips:
            yield pair[0], PublicAction("squeezed", pair[1], chips)
