"""What the end of a deal means for the viewer's side. The rules' own scoring does the sums."""

from math import exp, sqrt
from typing import NamedTuple

from bot.games.contract import Sheet
from bot.games.goat.facts import Laid, Scored
from bot.games.goat.scoring import hand_value, score
from bot.games.goat.view import GoatView
from bot.games.house_rules import Rules
from bot.players.goat.playout import Ending
from bot.players.goat.sets import BONUS_TILES, Play, Tiles, pieces_in

# A rough model of the rest of a match, in points: the last charge overshoots the target, a blank
# sheet shelters a side under rule 13, and waiting points are wiped about as often as recorded.
_OVERSHOOT, _SHELTER, _WAITING = 13, 4, 0.6
# In log odds: a lead in points, over the root of the points left to play for; and leading next.
_SLOPE, _NEXT_LEAD = 0.29, 0.08


class Result(NamedTuple):
    """Of one deal, or the mean of many."""

    goat: float
    """The chance of ending the match as the goat."""
    loses: float
    points: float
    """Those charged to the side, less the mean charged to the others."""
    makes_fish: float


class Stakes:
    def __init__(self, view: GoatView, seat: int) -> None:
        self._view, self._sides = view, len(view.sides)
        self._side = seat % self._sides
        self._led = view.line.led if view.line.tiles else None
        self._values: dict[Tiles, int] = {}
        self._results: dict[tuple[int, ...], Result] = {}

    def result(self, first: Play, ending: Ending) -> Result:
        """Scoring is slower than a playout, so endings that must score alike share a result."""
        hands, seat, tiles = ending
        held = [0] * self._sides
        for holder, hand in enumerate(hands):
            if hand not in self._values:
                self._values[hand] = hand_value(pieces_in(hand), self._view.rules)
            held[holder % self._sides] += self._values[hand]
        side, lead = seat % self._sides, 0 if self._led else first.tiles & BONUS_TILES
        if hands[seat]:
            key = (lead, side, *held)
        else:
            held[side] = 0
            key = (lead, side, *held, tiles & BONUS_TILES)
        if key not in self._results:
            self._results[key] = self._scored(first, ending)
        return self._results[key]

    def _scored(self, first: Play, ending: Ending) -> Result:
        view, led = self._view, self._led or pieces_in(first.tiles)[0]
        last = Laid(ending.seat, pieces_in(ending.tiles), None)
        scored = score(list(map(pieces_in, ending.hands)), led, last, view.sheet, view.rules)
        return result_for(self._side, scored, view.rules)


def result_for(side: int, scored: Scored, rules: Rules) -> Result:
    sides = len(scored.sheet.scores)
    charged = {charge.side: charge.points for charge in scored.charges}
    own = charged.get(side, 0)
    return Result(
        goat=side in scored.goats if scored.goats else _goat_chance(side, scored.sheet, rules),
        loses=side in charged,
        points=own - (sum(charged.values()) - own) / (sides - 1),
        makes_fish=scored.ending == "fish" and scored.seat % sides == side,
    )


def _goat_chance(side: int, sheet: Sheet, rules: Rules) -> float:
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
