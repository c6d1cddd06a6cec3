"""From the hands that two members shared to the flags that they raise."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.club.collusion.blocks import Pair, in_blocks
from bot.club.collusion.hand_summary import Dealt
from bot.club.collusion.hidden_evidence import GOOD_AT_THE_END, POOR_AT_THE_END, Kind, Tell
from bot.club.collusion.likelihood import Count, Record, Scheme, weights
from bot.club.collusion.public_actions import Act

CITED = 5
_STEPS = (5, 10, 20, 50, 100, 200, 500)
"""The only figures that hidden cards are told in."""

_SCHEMES: dict[Kind, Scheme] = {
    "dumping": Scheme((0.25, 0.55), 0.35),
    "soft play": Scheme((0.8,), 0.03),
    "squeezing": Scheme((0.15, 0.4), 0.15),
}
_ENOUGH: dict[Kind, float] = {"dumping": 2.65, "soft play": 1.9, "squeezing": 3.0}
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

    kind: Kind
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
    records: Mapping[Tell, Record]
    odd: Counter[Kind]
    counted: int


def judge(pair: Pair, shared: Sequence[Dealt]) -> list[Flag]:
    counted, back = in_blocks(shared), (pair[1], pair[0])
    sides = {way: _side(way, shared, counted) for way in (pair, back)}
    hands = sum(hand.reading is not None for hand in shared)

    def flag(kind: Kind, users: Pair, cite: Act, *doers: _Side) -> Flag:
        seen: dict[Act, list[_Seen]] = defaultdict(list)
        for side in doers:
            for act, each in side.seen.items():
                seen[act] += each
        totals = {act: Sum(len(each), _chips(each)) for act, each in seen.items() if each}
        net = _chips(sides[users].seen["paid"]) - _chips(sides[users[1], users[0]].seen["paid"])
        cited = sorted(each.number for each in sorted(seen[cite])[-CITED:])
        odd = _at_least(kind, doers)
        return Flag(kind, users, hands, shared[-1].number, totals, net, tuple(cited), odd)

    flags = [
        flag("dumping", way, "paid", sides[way])
        for way, other in ((pair, back), (back, pair))
        if _dumps(sides[way], sides[other], hands)
    ]
    both = list(sides.values())
    if _weight("soft play", both) >= _ENOUGH["soft play"]:
        flags.append(flag("soft play", pair, "checked down", *both))
    if _squeeze(both):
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
    records, none = dict(giver.records), Count(0, 0)
    for tell, (ahead, behind, others) in giver.records.items():
        either = Count(ahead.taken + behind.taken, ahead.passed + behind.passed)
        if tell in GOOD_AT_THE_END:
            records[tell] = Record(either, none, others)
        elif tell in POOR_AT_THE_END:
            records[tell] = Record(none, either, others)
    return giver._replace(records=records)


def _squeeze(both: Sequence[_Side]) -> bool:
    return (
        sum(len(side.seen["squeezed"]) for side in both) >= _SQUEEZES
        and _weight("squeezing", both) >= _ENOUGH["squeezing"]
    )


def _weight(kind: Kind, sides: Sequence[_Side]) -> float:
    records = [{t: r for t, r in side.records.items() if t.kind == kind} for side in sides]
    by_share = zip(*(weights(each, _SCHEMES[kind]) for each in records), strict=True)
    return max(map(sum, by_share)) - _CAUTION * max(0, 1 - sides[0].counted / _FULL_HANDS)


def _at_least(kind: Kind, sides: Iterable[_Side]) -> int:
    odd = sum(side.odd[kind] for side in sides)
    return max((step for step in _STEPS if step <= odd), default=0)


def _chips(seen: Iterable[_Seen]) -> int:
    return sum(each.chips for each in seen)


def _seen(way: Pair, shared: Iterable[Dealt]) -> dict[Act, list[_Seen]]:
    seen: dict[Act, list[_Seen]] = defaultdict(list)
    for number, users, reading, _ in shared:
        if reading:
            for act, rival, chips in reading.deeds[users.index(way[0])]:
                if users[rival] == way[1]:
                    seen[act].append(_Seen(chips, number, chips / reading.big_blind))
    return seen


def _side(way: Pair, shared: Sequence[Dealt], counted: Sequence[Dealt]) -> _Side:
    counts: Counter[tuple[Tell, bool | None, bool]] = Counter()
    odd: Counter[Kind] = Counter()
    for _, users, reading, _ in counted:
        for chance in reading.chances[users.index(way[0])] if reading else ():
            partner = users[chance.rival] == way[1]
            counts[chance.tell, chance.favours if partner else None, chance.taken] += 1
            odd[chance.tell.kind] += partner and chance.odd

    def count(tell: Tell, favours: bool | None) -> Count:
        return Count(counts[tell, favours, True], counts[tell, favours, False])

    tells = sorted({tell for tell, _, _ in counts})
    records = {t: Record(count(t, True), count(t, False), count(t, None)) for t in tells}
    return _Side(_seen(way, shared), records, odd, len(counted))
