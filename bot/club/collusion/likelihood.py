"""How much likelier a player's choices are if they favour a partner than if they are honest.

An honest player has a style, which roughly sets their rate in every spot, and may shift it
to suit one opponent. A colluder plays the same way, but also takes some share of the chances that
involve their partner. Every unknown is summed out over a grid.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import exp, log, log10, prod
from operator import mul
from typing import NamedTuple

from bot.club.collusion.hidden_evidence import Spot


class Count(NamedTuple):
    taken: int
    passed: int


class Choices(NamedTuple):
    favouring: Count
    """With the partner, when taking the chance favours them."""
    harming: Count
    """With the partner, when passing it does."""
    others: Count


class CheatingModel(NamedTuple):
    shares: tuple[float, ...]
    """Of the chances that a colluder might take on purpose."""
    unused: float
    """How often a colluder makes no use of any one spot."""


_LOG_ODDS = [0.7 * step for step in range(-10, 9)]
_STYLES = {step * 0.6: exp(-((step * 0.6) ** 2) / 2) for step in range(-4, 5)}
_SHIFTS = {-0.6: 0.15, 0.0: 0.7, 0.6: 0.15}
"""How far a style moves against one opponent, and how often."""
_SPREAD = 0.9
"""How far, in log odds, one rate strays from what the style suggests."""
_TINY = 1e-300


def weights(observed: Mapping[Spot, Choices], model: CheatingModel) -> list[float]:
    """The Bayes factor, in powers of ten, for cheating at each of the model's shares."""
    totals = [_TINY] * (1 + len(model.shares))
    for shift, often in _SHIFTS.items():
        for place, share in enumerate((0, *model.shares)):
            fits = (_blend(*each, shift, share, model.unused) for each in observed.items())
            totals[place] += often * sum(map(prod, zip(_STYLES.values(), *fits, strict=True)))
    return [log10(total) - log10(totals[0]) for total in totals[1:]]


def _blend(spot: Spot, choices: Choices, shift: float, share: float, unused: float) -> list[float]:
    if not any(choices.favouring + choices.harming):
        return _fit(spot, choices, 0, 0)
    both = zip(_fit(spot, choices, shift, 0), _fit(spot, choices, shift, share), strict=True)
    return [unused * honest + (1 - unused) * cheating for honest, cheating in both]


@lru_cache(maxsize=4096)
def _fit(spot: Spot, choices: Choices, shift: float, share: float) -> list[float]:
    """For each style, the likelihood of the choices, as a share of the best possible."""
    counts = [n for count in choices for n in count]
    best = sum(n * log(n / sum(count)) for count in choices for n in count if n)
    by_rate = [exp(sum(map(mul, counts, logs)) - best) for logs in _logs(shift * spot.lean, share)]
    return [sum(map(mul, prior, by_rate)) for prior in _priors(spot)]


@cache
def _logs(shift: float, share: float) -> list[list[float]]:
    """For each rate, the log of the chance of each thing that `Choices` counts."""
    table = []
    for log_odds in _LOG_ODDS:
        rate, moved = 1 / (1 + exp(-log_odds)), (1 - share) / (1 + exp(-log_odds - shift))
        table.append([log(p) for takes in (moved + share, moved, rate) for p in (takes, 1 - takes)])
    return table


@cache
def _priors(spot: Spot) -> list[list[float]]:
    """For each style, how likely each rate is. The tails are heavy, as people are odd."""
    middles = (log(spot.usual / (1 - spot.usual)) + spot.lean * each for each in _STYLES)
    curves = [[(1 + ((x - m) / _SPREAD) ** 2 / 6) ** -3.5 for x in _LOG_ODDS] for m in middles]
    return [[height / sum(curve) for height in curve] for curve in curves]
