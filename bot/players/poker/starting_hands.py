"""Starting hands in order, and how many of them a sound player plays."""

from bisect import bisect_left
from functools import cache
from itertools import combinations
from random import Random

from bot.games.poker.equity import Cards
from bot.players.poker.starting_hand_data import STARTING
from bot.text.phrases import Phrase, phrase

SHORT = 12
"""With this many big blinds or fewer, a raise is all-in."""

_LADDER = 2000
_OPENS = (0.52, 0.44, 0.29, 0.22, 0.18, 0.155, 0.135, 0.12, 0.11)
_WEIGHTS = (1, 0.7, 0.5, 0.4, 0.3, 0.3)
_SPARE = 300
"""The worth of two cards that only repeat two others."""


def opening(behind: int, seats: int) -> float:
    """The share of hands to raise with when first in."""
    # Heads-up, the small blind has the button.
    return 0.88 if seats == 2 else _OPENS[max(behind, 1) - 1]


def pushing(behind: int, blinds: float) -> float:
    """The share of hands to go all-in with when first in."""
    return min(1, float(0.58 / max(behind, 1) ** 0.72 * (10 / blinds) ** 0.45))


def reraising(raised_with: float) -> float:
    """The share of hands that are well ahead of someone who raises with this share."""
    return max(0.016, min(0.16, 0.28 * raised_with))


def top(hole: Cards) -> float:
    """The share of starting hands that are better."""
    worths, _ = _ranked(len(hole))
    return bisect_left(worths, -_worth(hole)) / len(worths)


def rated(top: float) -> Phrase:
    if top < 0.01:
        return phrase("Under 1% of starting hands beat yours")
    if top > 0.99:
        return phrase("Over 99% of starting hands beat yours")
    return phrase("About {share:.0%} of starting hands beat yours", share=top)


def best_first(size: int) -> tuple[Cards, ...]:
    """The best first: every hand of two cards, or a fixed sample of the larger ones."""
    return _ranked(size)[1]


@cache
def _ranked(size: int) -> tuple[tuple[float, ...], tuple[Cards, ...]]:
    if size == 2:
        hands: list[Cards] = list(combinations(range(52), 2))
    else:
        rng = Random(size)
        hands = [tuple(sorted(rng.sample(range(52), size))) for _ in range(_LADDER)]
    worths, ordered = zip(*sorted((-_worth(hand), hand) for hand in hands), strict=True)
    return worths, ordered


def _worth(hole: Cards) -> float:
    """Every two cards count, the best for most."""
    ranks = [card >> 2 for card in hole]
    worths: dict[tuple[int, int, int], float] = {}
    for a, b in combinations(sorted(hole), 2):
        low, high, suited = a >> 2, b >> 2, a & 3 == b & 3
        worth = _two(low, high, suited)
        # A third card of a pair's rank is one that the board can't bring.
        spoiled = low == high and ranks.count(low) > 2
        worths[low, high, a & 3 if suited else -1] = (worth + _SPARE) / 2 if spoiled else worth
    best = sorted(worths.values(), reverse=True) + [_SPARE] * len(_WEIGHTS)
    counted = _WEIGHTS[: len(hole) * (len(hole) - 1) // 2]
    return sum(weight * worth for weight, worth in zip(counted, best, strict=False))


@cache
def _two(low: int, high: int, suited: bool) -> float:
    """Pairs, suited cards and close ones make hands that can bet, so they beat their equity."""
    if low == high:
        return STARTING[low][low] + 35
    equity = STARTING[high][low] if suited else STARTING[low][high]
    return equity + 18 * suited + (24, 14, 6, 0)[min(high - low - 1, 3)]
