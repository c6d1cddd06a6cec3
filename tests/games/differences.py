"""Where PokerKit 0.7.7 and our rules part, and what our rules say there.

A difference excuses nothing. It finds its cause in PokerKit's state and the moves so far, never
in our state, and corrects PokerKit's answer to an exact value that ours must then equal.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple


class Difference(Enum):
    """Each with the rule that decides it."""

    SHORT_BIG_BLIND = "A short big blind does not lower the price."
    BLINDS_IN_THE_POT_LIMIT = "Before the flop, short or dead blinds count in full."
    RAISE_OVER_A_STRADDLE = "Before the flop, the increment starts at the last straddle."
    SHORT_FIRST_ALL_IN = "Who has acted may raise again only after a full increment."
    SHORT_ALL_INS_ADD_UP = "Short all-ins are added together to reopen the betting."
    HALF_A_FIXED_BET = "In fixed limit, an all-in of half a bet or more counts as a full one."
    FIXED_LIMIT_CAP = "A bet and four raises, with no cap when the street began heads-up."
    UNCALLABLE_RAISE = "A raise that nobody can call is not offered, but a record may hold one."
    COVERING_RAISE = "A smaller raise that puts every opponent all-in is accepted too."
    NOTHING_TO_DECIDE = "The last player with chips is not asked when there is nothing to decide."
    FOLDED_BLIND = "The last player with chips need only match the largest all-in."
    COVERING_BLIND = "Only the last player with chips goes unasked."
    NO_BLIND_POSTED = "The player after the big blind opens."
    BIG_BLIND_ANTE = "A big-blind ante comes after that blind."
    ODD_CHIPS = "Odd chips go one each to the winners from the button's left."
    POTS_SPLIT_APART = "Each pot is split on its own."


class VariantDifference(Enum):
    """Those that only the other variants meet."""

    SHORT_BRING_IN = "A short bring-in does not lower the price."
    NOTHING_TO_COMPLETE = "Completing is offered only if it and a call of it exceed the bring-in."
    SHORT_COMPLETION = "After an all-in of under half a bet, the bring-in may still be completed."
    COMPLETION_IS_A_BET = "Completing is a full bet, so half a bet more is needed to reopen it."
    SHARED_LAST_CARD = "When the pack cannot give everyone a last card, one is turned up for all."
    LOW_OF_ANOTHER_POT = "If nobody in a pot has a low, the high hand takes all of it."


class Offer(NamedTuple):
    call: int
    may_raise: bool
    least: int
    most: int

    @property
    def shown(self):
        return self.call, (self.least, self.most) if self.may_raise else None


@dataclass
class Round:
    """What has happened on this street."""

    limit: str
    bet_size: int
    heads_up: bool
    blind: int = 0
    """The big blind or the last straddle, at its full size."""
    missing_blinds: int = 0
    raises: list[int] = field(default_factory=list)
    """What each bet or raise added."""
    acted_at: dict[int, int] = field(default_factory=dict)
    bring_in: int = 0
    """Until it is completed. Once it is posted, it is the `blind` too."""
    completed: bool = False
    short_completions: int = 0
    """PokerKit counts them toward its cap."""

    @property
    def price(self):
        return self.blind + sum(self.raises)

    @property
    def fixed(self):
        return self.limit == "fixed-limit"

    @property
    def opening_increment(self):
        return self.bet_size if self.fixed else max(self.bet_size, self.blind)

    @property
    def capped(self):
        full = bool(self.blind) + sum(2 * added >= self.bet_size for added in self.raises)
        return self.fixed and full >= 5 and not self.heads_up

    def open_to(self, seat):
        if seat not in self.acted_at:
            return True
        grown = self.price - self.acted_at[seat]
        if self.fixed:
            return 2 * grown >= self.bet_size
        return grown >= max([self.opening_increment, *self.raises])


def opponents(kit, seat):
    return [other for other in kit.player_indices if kit.statuses[other] and other != seat]


def last_with_chips(kit, seat):
    return not any(kit.stacks[other] for other in opponents(kit, seat))


def to_match(kit, seat):
    """What it takes to match the largest bet still in the hand."""
    largest = max(kit.bets[other] for other in opponents(kit, seat))
    return min(kit.stacks[seat], max(0, largest - kit.bets[seat]))


def covering(kit, seat):
    """What it takes to put every opponent all-in."""
    return max(_all_in(kit, other) for other in opponents(kit, seat))


def _all_in(kit, seat):
    return kit.bets[seat] + kit.stacks[seat]


def _room_to_raise(kit, street, seat):
    return min(covering(kit, seat), _all_in(kit, seat)) > street.price


def _pot_limit(kit, street, seat, least, missing):
    pot = kit.total_pot_amount + missing + street.price - kit.bets[seat]
    return min(_all_in(kit, seat), max(least, street.price + pot))


def _short_big_blind(offer, kit, street, seat):
    """PokerKit prices the round at the largest bet on the table."""
    if max(kit.bets) >= street.price or last_with_chips(kit, seat):
        return offer
    least = min(_all_in(kit, seat), street.price + street.bet_size)
    most = least if street.fixed else _all_in(kit, seat)
    if street.limit == "pot-limit":
        most = _pot_limit(kit, street, seat, least, 0)
    call = min(kit.stacks[seat], street.price - kit.bets[seat])
    return Offer(call, offer.may_raise and _room_to_raise(kit, street, seat), least, most)


def _folded_blind(offer, kit, street, seat):
    """PokerKit's largest bet may be a blind that has been folded."""
    folded = all(kit.bets[other] < max(kit.bets) for other in (seat, *opponents(kit, seat)))
    if folded and last_with_chips(kit, seat):
        return offer._replace(call=to_match(kit, seat))
    return offer


def _fixed_limit_cap(offer, kit, street, seat):
    """PokerKit stops at four bets or raises of any size, heads-up too."""
    if street.fixed and len(street.raises) + street.short_completions >= 4 and not street.capped:
        may_raise = street.open_to(seat) and _room_to_raise(kit, street, seat)
        return offer._replace(may_raise=may_raise)
    return offer


def _half_a_fixed_bet(offer, kit, street, seat):
    """PokerKit wants as much as the street's largest raise before it reopens the betting."""
    if street.fixed and seat in street.acted_at and not street.capped:
        grown = street.price - street.acted_at[seat]
        if street.bet_size <= 2 * grown and grown < max(street.raises):
            return offer._replace(may_raise=_room_to_raise(kit, street, seat))
    return offer


def _short_first_all_in(offer, kit, street, seat):
    """Until a street has had a full bet or raise, PokerKit takes a short one for full."""
    if street.raises and max(street.raises) < street.opening_increment:
        return offer._replace(may_raise=offer.may_raise and street.open_to(seat))
    return offer


def _short_all_ins_add_up(offer, kit, street, seat):
    """Once they reach a full raise PokerKit starts its sum afresh, so one more shuts it again."""
    if seat in street.acted_at and kit.consecutive_short_all_in_amounts and not street.capped:
        earlier = street.price - street.acted_at[seat] - sum(kit.consecutive_short_all_in_amounts)
        if earlier >= max(street.opening_increment, *street.raises):
            return offer._replace(may_raise=_room_to_raise(kit, street, seat))
    return offer


def _raise_over_a_straddle(offer, kit, street, seat):
    """PokerKit starts the increment at the big blind."""
    if street.opening_increment > max([street.bet_size, *street.raises]):
        return offer._replace(least=min(_all_in(kit, seat), street.price + street.blind))
    return offer


def _blinds_in_the_pot_limit(offer, kit, street, seat):
    """PokerKit counts only the chips that were posted."""
    if street.limit == "pot-limit" and street.missing_blinds:
        most = _pot_limit(kit, street, seat, offer.least, street.missing_blinds)
        return offer._replace(most=most)
    return offer


def _short_bring_in(offer, kit, street, seat):
    """PokerKit prices the round at the chips that were posted."""
    if kit.bring_in_status or max(kit.bets) >= street.price or last_with_chips(kit, seat):
        return offer
    call = min(kit.stacks[seat], street.price - kit.bets[seat])
    return offer._replace(
        call=call, may_raise=offer.may_raise and _room_to_raise(kit, street, seat)
    )


def _nothing_to_complete(offer, kit, street, seat):
    """PokerKit lets the first player complete whenever anyone has a chip."""
    room = min(covering(kit, seat), _all_in(kit, seat)) > street.bring_in
    return offer._replace(may_raise=offer.may_raise and room)


def _short_completion(offer, kit, street, seat):
    """PokerKit takes any all-in over the bring-in for the street's bet."""
    if not street.short_completions:
        return offer
    to = min(_all_in(kit, seat), street.bet_size)
    may_raise = seat not in street.acted_at and _room_to_raise(kit, street, seat)
    return Offer(offer.call, may_raise, to, to)


def _completion_is_a_bet(offer, kit, street, seat):
    """PokerKit measures it from the bring-in, so a small all-in over it passes for a full raise."""
    return offer._replace(
        may_raise=offer.may_raise and (street.open_to(seat) or not street.completed)
    )


BEFORE_A_COMPLETION = {
    VariantDifference.SHORT_BRING_IN: _short_bring_in,
    Difference.FOLDED_BLIND: _folded_blind,
    VariantDifference.NOTHING_TO_COMPLETE: _nothing_to_complete,
    VariantDifference.SHORT_COMPLETION: _short_completion,
}
CORRECTIONS = {
    Difference.SHORT_BIG_BLIND: _short_big_blind,
    Difference.FOLDED_BLIND: _folded_blind,
    Difference.FIXED_LIMIT_CAP: _fixed_limit_cap,
    Difference.HALF_A_FIXED_BET: _half_a_fixed_bet,
    Difference.SHORT_FIRST_ALL_IN: _short_first_all_in,
    VariantDifference.COMPLETION_IS_A_BET: _completion_is_a_bet,
    Difference.SHORT_ALL_INS_ADD_UP: _short_all_ins_add_up,
    Difference.RAISE_OVER_A_STRADDLE: _raise_over_a_straddle,
    Difference.BLINDS_IN_THE_POT_LIMIT: _blinds_in_the_pot_limit,
}
