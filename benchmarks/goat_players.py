"""Goat's computer players, over whole matches on duplicate deals."""

from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from benchmarks.report import report
from bot.games.contract import Move, Setup, Sheet
from bot.players.dominoes import think
from bot.players.levels import LEVELS, Strategy
from tests.games.dealing import Played, random_deal

# Seeds below this one are for tuning.
_HELD_OUT = 1_000_000

# Two pairs, the number of seeds, and the share of matches that the first should win.
_DUELS = (
    ("hard", "heaviest", 100, 0.65),
    ("hard", "normal", 60, 0.5),
    ("normal", "easy", 200, 0.5),
    ("normal", "heaviest", 200, 0.5),
)
_MILLISECONDS = {"easy": 5, "normal": 5, "hard": 100}

_spent: dict[str, list[float]] = defaultdict(list)


def _move(player: str, played: Played, rng: Random) -> Move:
    decision = played.decision
    if player == "heaviest" or len(decision.options) == 1:
        return decision.on_timeout
    view, began = played.view(decision.seat), process_time()
    thought = think(view, decision, Strategy(player), rng)
    _spent[player].append(process_time() - began)
    return thought.move


def goats(pairs: tuple[str, str], seed: int) -> tuple[int, ...]:
    """One match. Its nth deal has the same tiles in the same seats, whoever sits there."""
    decks, rng, sheet = Random(f"decks {seed}"), Random(f"players {seed}"), Sheet()
    while True:
        played = random_deal(decks, Setup("goat", (0,) * 4, sheet=sheet))
        while not played.over:
            played.play(_move(pairs[played.decision.seat % 2], played, rng))
        scored = played.view().scored
        if scored.goats:
            return scored.goats
        sheet = scored.sheet


def duel(one: str, other: str, seeds: range) -> tuple[float, float]:
    """The share of matches that `one` wins, and half its 95% interval.

    Each seed is played from both sides, and those two matches count as one observation.
    """
    shares = [
        fmean((0 not in goats((one, other), seed), 1 not in goats((other, one), seed)))
        for seed in seeds
    ]
    return fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))


def run() -> None:
    for one, other, count, bar in _DUELS:
        share, error = duel(one, other, range(_HELD_OUT, _HELD_OUT + count))
        report(
            f"{one} against {other}",
            f"wins {share:.1%} ± {error:.1%} of {2 * count} matches",
            f"an interval above {bar:.0%}",
            share - error > bar,
        )
    for level in LEVELS:
        spent = sorted(1000 * seconds for seconds in _spent[level])
        most = _MILLISECONDS[level]
        high = spent[len(spent) * 99 // 100]
        report(
            f"CPU time of {len(spent):,} {level} choices",
            f"median {median(spent):.1f} ms, 99% within {high:.1f} ms, worst {spent[-1]:.1f} ms",
            f"{most} ms at worst",
            spent[-1] <= most,
        )


if __name__ == "__main__":
    run()
