"""From the hands that two members shared to the flags that they raise."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.club.collusion.blocks import Pair, in_blocks
from bot.club.collusion.hand_summary import SeatedHand
from bot.club.collusion.hidden_evidence import GOOD_AT_THE_END, POOR_AT_THE_END, FlagKind, Spot
from bot.club.collusion.likelihood import CheatingModel, Choices, Count, weights
from bot.club.collusion.public_actions import Act

CITED = 5
_STEPS = (5, 10, 20, 50, 100, 200, 500)
"""The only figures in which anything about hidden cards is given."""

_MODELS: dict[FlagKind, CheatingModel] = {
    "dumping": CheatingModel((0.25, 0.55), 0.35),
    "soft play": CheatingModel((0.8,), 0.03),
    "squeezing": CheatingModel((0.15, 0.4), 0.15),
}
_ENOUGH: dict[FlagKind, float] = {"dumping": 2.65, "soft play": 1.9, "squeezing": 3.0}
"""Bayes factors, in powers of ten, tuned on simulated clubs."""
_FULL_HANDS, _CAUTION = 500, 2.0
"""With fewer hands it takes more, as an admin who keeps looking gives luck many tries."""
_ENOUGH_WITHOUT_FLOW = 3.45
"""Luck can send more chips back than were dumped."""
_THROWS, _THROWN_SHARE = 6, 0.07
_SQUEEZES = 5


class Sum(NamedTuple):
    hands: int
    chips: int


@dataclass(frozen=True, slots=True)
class Flag:
    """Apart from its being raised, only `at_least` depends on a hidden card."""

    kind: FlagKind
    users: Pair
    """In dumping, the giver first."""
    shared: int
    latest: int
    """The number of the last hand that they shared."""
    totals: Mapping[Act, Sum]
    """In dumping, the giver's. Otherwise, both members'."""
    net: int
    """The chips that went from the first to the second, less those that came back."""
    cited: tuple[int, ...]
    at_least: int
    """Odd plays, rounded down to one of a few steps."""


class _Seen(NamedTuple):
    chips: int
    number: int
    blinds: float


class _Side(NamedTuple):
    """What one member did, toward the other."""

    seen: Mapping[Act, list[_Seen]]
    observed: Mapping[Spot, Choices]
    odd: Counter[FlagKind]
    counted: Mapping[FlagKind, int]


def judge(pair: Pair, shared: Sequence[SeatedHand]) -> list[Flag]:
    back = pair[1], pair[0]
    sides = {way: _side(way, shared) for way in (pair, back)}
    hands = sum(hand.summary is not None for hand in shared)

    def flag(kind: FlagKind, users: Pair, cite: Act, *by: _Side) -> Flag:
        seen: dict[Act, list[_Seen]] = defaultdict(list)
        for side in by:
            for act, each in side.seen.items():
                seen[act] += each
        totals = {act: Sum(len(each), _chips(each)) for act, each in seen.items() if each}
        net = _chips(sides[users].seen["paid"]) - _chips(sides[users[1], users[0]].seen["paid"])
        cited = sorted(each.number for each in sorted(seen[cite])[-CITED:])
        odd = sum(side.odd[kind] for side in by)
        at_least = max((step for step in _STEPS if step <= odd), default=0)
        return Flag(kind, users, hands, shared[-1].number, totals, net, tuple(cited), at_least)

    flags = [
        flag("dumping", way, "paid", sides[way])
        for way, other in ((pair, back), (back, pair))
        if _dumps(sides[way], sides[other], hands)
    ]
    both = list(sides.values())
    if _weight("soft play", both) >= _ENOUGH["soft play"]:
        flags.append(flag("soft play", pair, "checked down", *both))
    squeezes = sum(len(side.seen["squeezed"]) for side in both)
    if squeezes >= _SQUEEZES and _weight("squeezing", both) >= _ENOUGH["squeezing"]:
        flags.append(flag("squeezing", pair, "squeezed", *both))
    return flags


def _dumps(giver: _Side, taker: _Side, hands: int) -> bool:
    paid, repaid = (sum(each.blinds for each in side.seen["paid"]) for side in (giver, taker))
    # Starting and daily chips go in a few hands, which may never fill a block.
    if len(giver.seen["threw"]) >= max(_THROWS, _THROWN_SHARE * hands) and paid > 2 * repaid:
        return True
    enough = _ENOUGH["dumping"] if paid > repaid else _ENOUGH_WITHOUT_FLOW
    return any(_weight("dumping", [side]) >= enough for side in (giver, _by_own_cards(giver)))


def _by_own_cards(giver: _Side) -> _Side:
    """As if the giver did not know who was ahead, and folded good hands and called with poor."""
    observed, none = dict(giver.observed), Count(0, 0)
    for spot, (ahead, behind, others) in giver.observed.items():
        either = Count(ahead.taken + behind.taken, ahead.passed + behind.passed)
        if spot in GOOD_AT_THE_END:
            observed[spot] = Choices(either, none, others)
        elif spot in POOR_AT_THE_END:
            observed[spot] = Choices(none, either, others)
    return giver._replace(observed=observed)


def _weight(kind: FlagKind, sides: Sequence[_Side]) -> float:
    observed = [{t: r for t, r in side.observed.items() if t.kind == kind} for side in sides]
    by_share = zip(*(weights(each, _MODELS[kind]) for each in observed), strict=True)
    counted = max(side.counted[kind] for side in sides)
    return max(map(sum, by_share)) - _CAUTION * max(0, 1 - counted / _FULL_HANDS)


def _chips(seen: Iterable[_Seen]) -> int:
    return sum(each.chips for each in seen)


def _seen(way: Pair, shared: Iterable[SeatedHand]) -> dict[Act, list[_Seen]]:
    seen: dict[Act, list[_Seen]] = defaultdict(list)
    for number, users, summary, _ in shared:
        if summary:
            for act, rival, chips in summary.actions[users.index(way[0])]:
                if users[rival] == way[1]:
                    seen[act].append(_Seen(chips, number, chips / summary.big_blind))
    return seen


def _side(way: Pair, shared: Sequence[SeatedHand]) -> _Side:
    counted = {kind: in_blocks(shared, way, kind) for kind in _MODELS}
    counts: Counter[tuple[Spot, bool | None, bool]] = Counter()
    odd: Counter[FlagKind] = Counter()
    for kind, hands in counted.items():
        for _, users, summary, _ in hands:
            chances = summary.chances[users.index(way[0])] if summary else ()
            for chance in (chance for chance in chances if chance.spot.kind == kind):
                partner = users[chance.rival] == way[1]
                counts[chance.spot, chance.favours if partner else None, chance.taken] += 1
                odd[kind] += partner and chance.odd

    def count(spot: Spot, favours: bool | None) -> Count:
        return Count(counts[spot, favours, True], counts[spot, favours, False])

    spots = sorted({spot for spot, _, _ in counts})
    observed = {t: Choices(count(t, True), count(t, False), count(t, None)) for t in spots}
    return _Side(_seen(way, shared), observed, odd, {k: len(v) for k, v in counted.items()})
