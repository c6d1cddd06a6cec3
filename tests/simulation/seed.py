"""One seed of the long run. A worker that is not forked cannot find it in `__main__`."""

import gc
import logging
import traceback
from collections import Counter

from tests.simulation.night import simulate
from tests.simulation.planned_nights import simulate_plans


def run_seed(moves, seed):
    """The seed, what happened, and the traceback of a broken promise."""
    # Nearly all that a night makes dies young, without the collector.
    gc.set_threshold(50_000)
    logging.lastResort.setLevel(logging.ERROR)
    try:
        tally = simulate(seed, moves, large=seed % 3 == 2).tally
        tally.update({f"planning: {what}": times for what, times in simulate_plans(seed).items()})
    except Exception:
        return seed, Counter(), traceback.format_exc()
    return seed, tally, ""
