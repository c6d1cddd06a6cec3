"""Goat's computer players, over whole matches on duplicate deals."""

from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from benchmarks.report import report
from bot.games.contract import Move, Setup, Sheet
from bot.games.goat.scoring import side_count
from bot.players.goat import think
from bot.players.mind import LEVELS, Mind
from tests.games.dealing import Played, random_deal

# Seeds below this one are for tuning.
_HELD_OUT = 1_000_000

# Who plays whom, how many are at the table, whether they draw, the seeds, and the share to reach.
_DUELS = (
    ("hard", "heaviest", 4, False, 100, 0.65),
    ("hard", "normal", 4, False, 120, 1 / 2),
    ("normal", "easy", 4, False, 500, 1 / 2),
    ("normal", "heaviest", 4, False, 500, 1 / 2),
    ("hard", "normal", 2, True, 70, 1 / 2),
    ("hard", "normal", 3, False, 40, 2 / 3),
)
_MILLISECONDS = {"easy": 5, "normal": 5, "hard": 100}

_spent: dict[str, list[float]] = defaultdict(list)


def _move(player: str, played: Played, rng: Random) -> Move:
    decision = played.decision
    if player == "heaviest" or len(decision.options) == 1:
        return decision.on_timeout
    view, began = played.view(decision.seat), process_time()
    thought = think(view, decision, Mind(player), rng)
    _spent[player].append(process_time() - began)
    return thought.move


def goats(sides: list[str], players: int, seed: int, rules: dict) -> tuple[int, ...]:
    """One match. Its nth deal has the same tiles in the same seats, whoever sits there."""
    decks, rng, sheet = Random(f"decks {seed}"), Random(f"players {seed}"), Sheet()
    while True:
        played = random_deal(decks, Setup("goat", (0,) * players, rules, sheet=sheet))
        while not played.over:
            played.play(_move(sides[played.decision.seat % len(sides)], played, rng))
        scored = played.view().scored
        if scored.goats:
            return scored.goats
        sheet = scored.sheet


def duel(one: str, rest: str, players: int, seeds: range, **rules) -> tuple[float, float]:
    """The share of matches in which `one` is not the goat, and half its 95% interval.

    Each seed is played once with `one` on each side, and those matches count as one observation.
    """
    sides = range(side_count(players))
    shares = [
        fmean(
            side not in goats([one if s == side else rest for s in sides], players, seed, rules)
            for side in sides
        )
        for seed in seeds
    ]
    return fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))


def run() -> None:
    for one, rest, players, draw, count, bar in _DUELS:
        share, error = duel(one, rest, players, range(_HELD_OUT, _HELD_OUT + count), draw=draw)
        report(
            f"{one} against {rest}, {players} players{', drawing' * draw}",
            f"not the goat in {share:.1%} ± {error:.1%} of {count * side_count(players):,} matches",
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
