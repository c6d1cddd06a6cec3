"""What the end of a deal means for the viewer's side, where points are good."""

from functools import lru_cache
from math import exp, sqrt

from bot.games.dominoes.gains import block_counts, to_nearest_five
from bot.games.dominoes.view import DominoView
from bot.games.tiles import pips
from bot.players.dominoes.bit_sets import DOUBLES, SUITS, Play, Tiles, pieces_in
from bot.players.dominoes.outcomes import DealOutcome, PlayoutEnd

# A rough model of the rest of a match. The last gain overshoots the target by about so many
# points, and the log odds are a lead in points over the root of the points left to play for.
_OVERSHOOT, _SLOPE = 13, 0.29


class GainScorer:
    def __init__(self, view: DominoView, seat: int) -> None:
        self._rules, self._fives = view.rules, view.variant.fives
        self._scores, self._target = view.sheet_now.scores, int(view.rules["target"])
        self._side = seat % len(self._scores)
        self.needs = tuple(self._target - score for score in self._scores)
        self._results: dict[tuple[tuple[int, ...], int | None, bool], DealOutcome] = {}

    def result(self, first: Play, ending: PlayoutEnd) -> DealOutcome:
        gains, winner = self.gains(ending)
        blocks = bool(ending.hands[ending.seat]) and ending.seat % len(gains) == self._side
        key = gains, winner, blocks
        if key not in self._results:
            own = gains[self._side]
            self._results[key] = DealOutcome(
                goat=1 - self._chance(gains),
                loses=winner not in (None, self._side),
                points=(sum(gains) - own) / (len(gains) - 1) - own,
                makes_fish=blocks,
            )
        return self._results[key]

    def gains(self, ending: PlayoutEnd) -> tuple[tuple[int, ...], int | None]:
        """What each side adds to its score, and the side that wins the deal."""
        hands, seat, tiles, ends, made = ending
        sides, rules = len(self.needs), self._rules
        gains, winner = list(made or (0,) * sides), seat % sides
        if gains[winner] >= self.needs[winner]:
            return tuple(gains), winner
        values, bonus = list(map(_pips, hands)), 0
        if hands[seat]:
            counts = block_counts(values, sides, rules)
            if counts.count(min(counts)) > 1:
                return tuple(gains), None
            winner = counts.index(min(counts))
        elif not tiles & DOUBLES and ends in SUITS:
            bonus = int(rules.get("capicua", 0))
        points = sum(values) - (rules.get("count") != "all") * sum(values[winner::sides]) + bonus
        gains[winner] += to_nearest_five(points) if self._fives else points
        return tuple(gains), winner

    def _chance(self, gains: tuple[int, ...]) -> float:
        """Of winning the match."""
        needs = [need - gain for need, gain in zip(self.needs, gains, strict=True)]
        if min(needs) <= 0:
            return needs[self._side] <= 0
        slope = _SLOPE / sqrt(2 * (sum(needs) / len(needs) + _OVERSHOOT))
        odds = [exp(-slope * need) for need in needs]
        return odds[self._side] / sum(odds)


@lru_cache(maxsize=2**14)
def _pips(hand: Tiles) -> int:
    return sum(map(pips, pieces_in(hand)))
