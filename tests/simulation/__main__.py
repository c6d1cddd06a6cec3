"""The long run: `python -m tests.simulation MOVES [--seed FIRST] [--jobs N]`."""

import argparse
import gc
import logging
import os
import time
import traceback
from collections import Counter
from functools import partial
from multiprocessing import Pool

from tests.simulation.night import simulate
from tests.simulation.planned_nights import simulate_plans

_MOVES_A_SEED = 10_000


def _run_seed(moves, seed):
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


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.simulation",
        description=f"Simulate nights of {_MOVES_A_SEED:,} moves, each from the next seed. Every"
        " third has only games of several tables, and each is followed by weeks of planning.",
    )
    parser.add_argument("moves", type=int, help="how many to play in all, at least")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many at once")
    asked = parser.parse_args()
    moves = min(_MOVES_A_SEED, asked.moves)
    seeds = range(asked.seed, asked.seed - (-asked.moves // moves))
    total, began, passed = Counter(), time.monotonic(), 0
    with Pool(asked.jobs) as pool:
        try:
            for seed, tally, fault in pool.imap_unordered(partial(_run_seed, moves), seeds):
                total += tally
                passed += not fault
                if fault:
                    again = f"{parser.prog} {moves} --seed {seed}"
                    print(f"{fault}Seed {seed} FAILED. To replay it: {again}", flush=True)
                else:
                    took = time.monotonic() - began
                    print(
                        f"Seed {seed} passed: {total['move']:,} moves in {took:.0f} s", flush=True
                    )
        except KeyboardInterrupt:
            print("Stopped.")
    for event, times in sorted(total.items()):
        print(f"{times:>12,}  {event}")
    print(f"{passed} of {len(seeds)} seeds passed, and only they are counted.")
    return int(passed < len(seeds))


if __name__ == "__main__":
    raise SystemExit(main())
