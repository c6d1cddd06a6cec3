"""Our hard player at partner dominoes, against the players of the `dominoes` package."""

import random
import sys
from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from dominoes import players

from benchmarks.report import report
from bot.players.dominoes import think
from bot.players.levels import Strategy
from tests.games.dominoes_package import Referee, new_deal

FIRST_SEED = 2_000_000
"""Seeds below 1,000 are for tuning."""
DEALS = 1000
SEARCH_FROM, SAMPLES = 10, 16
"""The package's search solves each sampled deal exactly, which is too slow from the first move.
It starts at this move, with so many samples, and plays as `bota_gorda` before that."""

_SEARCH = players.probabilistic_alphabeta(SEARCH_FROM, SAMPLES, player=players.bota_gorda)
RIVALS = {
    "bota_gorda": (players.bota_gorda,),
    "probabilistic_alphabeta": (players.bota_gorda, _SEARCH),
}


def margin(rival, seed, side, spent):
    """Our points less theirs, in one deal."""
    played, rng = new_deal(Random(seed)), Random(f"players {seed}")
    referee = Referee(played)
    random.seed(seed)  # The package draws from the shared generator.
    while not played.over:
        decision, began = played.decision, process_time()
        ours = decision.seat % 2 == side
        if ours:
            move = think(played.view(decision.seat), decision, Strategy("hard"), rng).move
        else:
            for player in RIVALS[rival]:
                player(referee.game)
            move = referee.ours(*referee.game.valid_moves[0])
        if len(decision.options) > 1:
            spent["hard" if ours else rival].append(1000 * (process_time() - began))
        referee.follow(move)
        played.play(move)
    scores = played.view().scored.sheet.scores
    return scores[side] - scores[1 - side]


def duel(rival, seeds):
    """Each deal is played from both sides, and the two count as one observation."""
    spent = defaultdict(list)
    margins = [fmean(margin(rival, seed, side, spent) for side in (0, 1)) for seed in seeds]
    won, error = fmean(margins), 1.96 * stdev(margins) / sqrt(len(margins))
    figures = f"{won:+.1f} ± {error:.1f} points a deal, over {len(margins):,} deals from both sides"
    report(f"hard against {rival}", figures, "an interval above zero", won > error)
    for name, times in spent.items():
        print(
            f"  {name}: {fmean(times):.2f} ms a choice, and {max(times):.0f} at worst", flush=True
        )


def run(rivals=RIVALS):
    for rival in rivals:
        duel(rival, range(FIRST_SEED, FIRST_SEED + DEALS))


if __name__ == "__main__":
    run(sys.argv[1:] or RIVALS)
