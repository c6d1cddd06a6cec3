"""What to throw in a draw, and the hand's chance after it, under any ranking.

A hand's *standing* is the share of freshly dealt hands that it beats. A rival who has drawn is
taken to hold the best of several fresh hands, so a standing of `s` beats a rival who is worth `n`
hands with the chance `s ** n`. Each game's `n` is found by letting this method play it.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from math import log
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from bot.games.catalog import variant_of
from bot.games.pieces import Pieces

_FIELD = 4_000
_HANDS_TO_MEASURE = 24
_FIRST_LOOK = 10
"""Trials for each way to throw. Only the few best get more."""
_FINALISTS = 4
_BY_A_CARD = 1.7
"""How much more a rival is worth for each card fewer than usual that they change."""


class _Usual(NamedTuple):
    worth: float
    changed: tuple[float, ...]
    """The mean number of cards, by draw."""


class Drawing:
    def __init__(self, game: str, worth: float, unseen: Sequence[str], rng: Random) -> None:
        """`worth` is all the rivals' together."""
        self._standing, self._worth, self._unseen, self._rng = _standing(game), worth, unseen, rng

    @classmethod
    def against(
        cls, game: str, draw: int, drew: Sequence[int | None], unseen: Sequence[str], rng: Random
    ) -> "Drawing":
        """`drew` is what each rival changed in this draw, counted from 1, if they have drawn."""
        usual = _usual(game)
        leads = (0 if count is None else usual.changed[draw - 1] - count for count in drew)
        return cls(game, sum(usual.worth * _BY_A_CARD**lead for lead in leads), unseen, rng)

    def best(self, hole: Pieces, draws: int, trials: int) -> tuple[Pieces, float]:
        """What to throw now, with this many draws to come, and the chance of winning after it."""
        pat = (), self._standing(hole) ** self._worth
        if not draws:
            return pat
        throws = [one for count in range(len(hole)) for one in combinations(hole, count + 1)]
        fresh = self._replacements(len(hole), draws, _FIRST_LOOK)
        # So few trials would miss the rare good cards, so the first look also rewards fair ones.
        gentle = self._worth**0.5
        throws.sort(key=lambda thrown: self._chance(hole, thrown, fresh, gentle), reverse=True)
        fresh = self._replacements(len(hole), draws, trials // _FINALISTS)
        found = [(one, self._chance(hole, one, fresh, self._worth)) for one in throws[:_FINALISTS]]
        return max([pat, *found], key=lambda choice: choice[1])

    def _replacements(self, size: int, draws: int, trials: int) -> list[list[Pieces]]:
        """For each trial, a try for each draw. Every throw meets the same cards."""
        sample, unseen = self._rng.sample, self._unseen
        return [[tuple(sample(unseen, size)) for _ in range(draws)] for _ in range(trials)]

    def _chance(
        self, hole: Pieces, thrown: Pieces, fresh: Sequence[Sequence[Pieces]], worth: float
    ) -> float:
        kept, count = tuple(card for card in hole if card not in thrown), len(thrown)
        # With several cards to change, the good ones from one try are kept for the next.
        worth /= 1 + (len(fresh[0]) - 1) * min(1, count - 1) / 2
        best = (max([self._standing(kept + new[:count]) for new in tries]) for tries in fresh)
        return fmean(standing**worth for standing in best)


@cache
def _standing(game: str) -> Callable[[Pieces], float]:
    variant, rng = variant_of(game), Random(0)
    score = variant.ranking.score
    hands = (tuple(rng.sample(variant.pieces, variant.hole)) for _ in range(_FIELD))
    field = sorted(score(hand, (), {}) for hand in hands)
    return lambda hand: (bisect_left(field, score(hand, (), {})) + 0.5) / (_FIELD + 1)


@cache
def _usual(game: str) -> _Usual:
    variant, rng = variant_of(game), Random(0)
    standings, changed = [], [0] * variant.draws
    for _ in range(_HANDS_TO_MEASURE):
        deck = rng.sample(variant.pieces, len(variant.pieces))
        hole, deck = tuple(deck[: variant.hole]), deck[variant.hole :]
        for draw in range(variant.draws):
            method = Drawing(game, 3.0**variant.draws, deck, rng)
            thrown, _ = method.best(hole, variant.draws - draw, 4 * _FIRST_LOOK)
            hole = (*(card for card in hole if card not in thrown), *deck[: len(thrown)])
            deck, changed[draw] = deck[len(thrown) :], changed[draw] + len(thrown)
        standings.append(_standing(game)(hole))
    worth = log(0.5) / log(median(standings))
    return _Usual(worth, tuple(count / _HANDS_TO_MEASURE for count in changed))
