"""What the end of a deal of Goat means for the viewer's side."""

from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from bot.games.contract import Sheet
from bot.games.dominoes.charges import BONUSES, hand_value
from bot.games.dominoes.view import DominoView
from bot.games.house_rules import Rules
from bot.players.dominoes.bit_sets import BONUS_TILES, Play, Tiles, pieces_in, set_of
from bot.players.dominoes.outcomes import DealOutcome, PlayoutEnd

_FIRST_ENTRY = 13

# A rough model of the rest of a match, in points: the last charge overshoots the target, a blank
# sheet shelters a side under rule 13, and waiting points are wiped about as often as recorded.
_OVERSHOOT, _SHELTER, _WAITING = 13, 4, 0.6
# In log odds: a lead in points, over the root of the points left to play for; and leading next.
_SLOPE, _NEXT_LEAD = 0.29, 0.08


class Charges(NamedTuple):
    charges: tuple[int | None, ...]
    """By side. None for one that did not lose."""
    carry: int
    last_side: int
    fish: bool


class GoatScorer:
    def __init__(self, view: DominoView, seat: int) -> None:
        self._rules, self._sheet, self._sides = view.rules, view.sheet, len(view.sides)
        self._side = seat % self._sides
        self._led = set_of((view.line.led,)) if view.line.tiles else 0
        self._bonuses = bool(view.rules["bonuses"])
        self._results: dict[Charges, DealOutcome] = {}

    def result(self, first: Play, ending: PlayoutEnd) -> DealOutcome:
        due = self.charge(first, ending)
        if due not in self._results:
            own = due.charges[self._side]
            others = sum(filter(None, due.charges)) - (own or 0)
            self._results[due] = DealOutcome(
                goat=goat_chance(self._side, self.sheet_after(due), self._rules),
                loses=own is not None,
                points=(own or 0) - others / (self._sides - 1),
                makes_fish=due.fish and due.last_side == self._side,
            )
        return self._results[due]

    def charge(self, first: Play, ending: PlayoutEnd) -> Charges:
        (hands, seat, tiles, _, _), sides, bonuses = ending, self._sides, self._bonuses
        held, last = [0] * sides, seat % sides
        for holder, hand in enumerate(hands):
            held[holder % sides] += _value(hand, bonuses)
        extra = self._sheet.carry + bonuses * _bonus((self._led or first.tiles) & BONUS_TILES)
        charges: list[int | None] = [None] * sides
        if not hands[seat]:
            losers = [*range(last + 1, sides), *range(last)]
            heaviest = max(losers, key=held.__getitem__)
            held[heaviest] += extra + bonuses * _bonus(tiles & BONUS_TILES)
            for side in losers:
                charges[side] = held[side]
            return Charges(tuple(charges), 0, last, False)
        if held.count(most := max(held)) > 1:
            return Charges(tuple(charges), sum(held) + extra, last, True)
        loser = held.index(most)
        charges[loser] = extra + (sum(held) if self._rules["full_fish"] or loser == last else most)
        return Charges(tuple(charges), 0, last, True)

    def sheet_after(self, due: Charges) -> Sheet:
        """Its leader is a side, not a seat."""
        scores, waiting = list(self._sheet.scores), list(self._sheet.waiting)
        if due.charges.count(None) < self._sides:
            for side, charge in enumerate(due.charges):
                if charge is None:
                    waiting[side] = 0
                elif self._rules["rule_13"] and not scores[side] and charge < _FIRST_ENTRY:
                    waiting[side] += charge
                else:
                    scores[side], waiting[side] = scores[side] + waiting[side] + charge, 0
        return Sheet(tuple(scores), tuple(waiting), due.carry, due.last_side)


@lru_cache(maxsize=2**14)
def _value(hand: Tiles, bonuses: bool) -> int:
    return hand_value(pieces_in(hand), {"bonuses": bonuses})


@lru_cache
def _bonus(tiles: Tiles) -> int:
    return sum(BONUSES[piece] for piece in pieces_in(tiles))


def goat_chance(side: int, sheet: Sheet, rules: Rules) -> float:
    if max(sheet.scores) > int(rules["target"]):
        return sheet.scores[side] == max(sheet.scores)
    limit, shelter = int(rules["target"]) + _OVERSHOOT, _SHELTER * bool(rules["rule_13"])
    rooms = [
        max(1, limit - (points or _WAITING * waiting - shelter))
        for points, waiting in zip(sheet.scores, sheet.waiting, strict=True)
    ]
    # Carried points make the next deal count for more, and so a lead for less.
    slope = _SLOPE / sqrt(2 * sum(rooms) / len(rooms) + 2 * sheet.carry)
    odds = [exp(-slope * room) for room in rooms]
    odds[(sheet.leader or 0) % len(odds)] *= exp(-_NEXT_LEAD)
    return odds[side] / sum(odds)
