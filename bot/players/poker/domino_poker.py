"""Domino Poker's odds, counted over all 3,003 hands that the unseen tiles can make.

Rivals can't share a double, and doubles decide nearly every hand, so each way to split them is
counted. Against one rival that is exact. Against more, it overlooks only that they can't share the
other tiles either.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import accumulate, combinations
from math import comb

from bot.games.pieces import Pieces
from bot.games.poker import tile_ranking
from bot.games.poker.view import PokerView
from bot.games.tiles import is_double
from bot.players.poker import ranges
from bot.players.poker.situation import Chances
from bot.players.poker.starting_hand_data import DOMINO_HANDS

_HAND = 5
_FOLDS = 2.0
"""A standing that no hand has."""

Masses = tuple[float, float, float]
"""The weight of all hands, of those that fold, and of those that fold or lose."""


class TileOdds:
    """`betting` is the view to read ranges from. Without one, the others hold any tiles."""

    def __init__(
        self, hole: Pieces, seats: Collection[int], betting: PokerView | None = None
    ) -> None:
        self._score = _score(hole)
        self._scores = _by_doubles(hole)
        self._singles = sum(not is_double(tile) for tile in tile_ranking.SET if tile not in hole)
        self._ranges = {seat: _range(betting, seat) for seat in seats}

    def against(self, bars: Mapping[int, float]) -> Chances:
        """Those who are out still count, since a fold leaves more doubles for the rest."""
        splits: dict[int, Masses] = {0: (1, 1, 1)}
        for dealt, seat in enumerate(self._ranges):
            splits = self._deal(splits, dealt, self._masses(seat, bars.get(seat, _FOLDS)))
        total, folds, wins = map(sum, zip(*splits.values(), strict=True))
        called = total - folds
        return Chances(folds / total, max(0, wins - folds) / called if called > 0 else 0)

    def _masses(self, seat: int, bar: float) -> dict[int, Masses]:
        """By the doubles held, the mean over the hands that have just those."""
        by_score = {}
        for score, (weight, low, high) in self._ranges[seat].items():
            folds = weight * max(0, min(1, (bar - low) / (high - low)))
            by_score[score] = weight, folds, weight if score < self._score else folds
        masses = {}
        for doubles, shares in self._scores.items():
            total = folds = wins = 0.0
            for score, share in shares:
                a, b, c = by_score[score]
                total, folds, wins = total + share * a, folds + share * b, wins + share * c
            masses[doubles] = total, folds, wins
        return masses

    def _deal(
        self, splits: Mapping[int, Masses], dealt: int, masses: Mapping[int, Masses]
    ) -> dict[int, Masses]:
        """From the doubles that some rivals hold between them, to the same with one rival more."""
        after: dict[int, Masses] = {}
        for taken, (total, folds, wins) in splits.items():
            singles = self._singles - _HAND * dealt + taken.bit_count()
            for doubles, (a, b, c) in masses.items():
                if not taken & doubles and (ways := comb(singles, _HAND - doubles.bit_count())):
                    x, y, z = after.get(taken | doubles, (0, 0, 0))
                    sums = x + ways * total * a, y + ways * folds * b, z + ways * wins * c
                    after[taken | doubles] = sums
        return after


def _range(betting: PokerView | None, seat: int) -> dict[int, tuple[float, float, float]]:
    """By score: how well it fits the betting, and the standings that it spans. A player judges
    their hand against all others, not knowing which tiles the viewer holds."""
    weights: list[float] = list(DOMINO_HANDS.values())
    for tell in ranges.tells(betting, seat, 0) if betting else ():
        weights = ranges.narrowed(weights, tell)
    edges = list(accumulate(weights, initial=0.0))
    return {
        score: (weights[at] / count, edges[at] / edges[-1], edges[at + 1] / edges[-1])
        for at, (score, count) in enumerate(DOMINO_HANDS.items())
    }


@lru_cache(maxsize=64)
def _by_doubles(hole: Pieces) -> dict[int, list[tuple[int, float]]]:
    """For each set of unseen doubles, as bits: its hands' scores, and how often each comes."""
    doubles = [tile for tile in tile_ranking.SET if tile not in hole and is_double(tile)]
    singles = [tile for tile in tile_ranking.SET if tile not in hole and not is_double(tile)]
    found = {}
    for bits in range(1 << len(doubles)):
        held = tuple(tile for place, tile in enumerate(doubles) if bits >> place & 1)
        scores = [_score(held + rest) for rest in combinations(singles, _HAND - len(held))]
        found[bits] = [(score, count / len(scores)) for score, count in Counter(scores).items()]
    return found


@lru_cache(maxsize=20_000)
def _score(hand: Pieces) -> int:
    return tile_ranking.rank(hand, (), {}).score
