"""How much likelier a player's choices are if they favour a partner than if they are honest.

An honest player has a temperament, which roughly sets their rate for every tell, and may bend it
to suit one opponent. A colluder plays the same way, but also takes some share of the chances that
involve their partner. Every unknown is summed out over a grid.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import exp, log, log10, prod
from operator import mul
from typing import NamedTuple

from bot.club.collusion.hidden_evidence import Tell


class Count(NamedTuple):
    taken: int
    passed: int


class Record(NamedTuple):
    favouring: Count
    """With the partner, when taking the chance favours them."""
    harming: Count
    """With the partner, when passing it does."""
    others: Count


class Scheme(NamedTuple):
    shares: tuple[float, ...]
    """Of the chances that a colluder might take on purpose."""
    unused: float
    """How often a colluder makes no use of any one tell."""


_LOG_ODDS = [0.7 * step for step in range(-10, 9)]
_TEMPERAMENTS = {step * 0.6: exp(-((step * 0.6) ** 2) / 2) for step in range(-4, 5)}
_BENDS = {-0.6: 0.15, 0.0: 0.7, 0.6: 0.15}
"""How far a temperament moves against one opponent, and how often."""
_QUIRK = 0.9
"""How far, in log odds, one rate strays from what the temperament suggests."""
_TINY = 1e-300


def weights(records: Mapping[Tell, Record], scheme: Scheme) -> list[float]:
    """The Bayes factor, in powers of ten, for cheating at each of the scheme's shares."""
    totals = [_TINY] * (1 + len(scheme.shares))
    for bend, often in _BENDS.items():
        for place, share in enumerate((0, *scheme.shares)):
            fits = (_blend(*each, bend, share, scheme.unused) for each in records.items())
            totals[place] += often * sum(map(prod, zip(_TEMPERAMENTS.values(), *fits, strict=True)))
    return [log10(total) - log10(totals[0]) for total in totals[1:]]


def _blend(tell: Tell, record: Record, bend: float, share: float, unused: float) -> list[float]:
    if not any(record.favouring + record.harming):
        return _fit(tell, record, 0, 0)
    both = zip(_fit(tell, record, bend, 0), _fit(tell, record, bend, share), strict=True)
    return [unused * honest + (1 - unused) * cheating for honest, cheating in both]


@lru_cache(maxsize=4096)
def _fit(tell: Tell, record: Record, bend: float, share: float) -> list[float]:
    """For each temperament, the likelihood of the record, as a share of the best possible."""
    counts = [n for count in record for n in count]
    best = sum(n * log(n / sum(count)) for count in record for n in count if n)
    by_rate = [exp(sum(map(mul, counts, logs)) - best) for logs in _logs(bend * tell.lean, share)]
    return [sum(map(mul, prior, by_rate)) for prior in _priors(tell)]


@cache
def _logs(bend: float, share: float) -> list[list[float]]:
    """For each rate, the log of the chance of each thing that a record counts."""
    table = []
    for log_odds in _LOG_ODDS:
        rate, bent = 1 / (1 + exp(-log_odds)), (1 - share) / (1 + exp(-log_odds - bend))
        table.append([log(p) for takes in (bent + share, bent, rate) for p in (takes, 1 - takes)])
    return table


@cache
def _priors(tell: Tell) -> list[list[float]]:
    """For each temperament, how likely each rate is. The tails are heavy, as people are odd."""
    middles = (log(tell.usual / (1 - tell.usual)) + tell.lean * each for each in _TEMPERAMENTS)
    curves = [[(1 + ((x - m) / _QUIRK) ** 2 / 6) ** -3.5 for x in _LOG_ODDS] for m in middles]
    return [[height / sum(curve) for height in curve] for curve in curves]
