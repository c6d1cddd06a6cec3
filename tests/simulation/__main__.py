"""The long run: `python -m tests.simulation MOVES [--seed FIRST] [--jobs N]`."""

import argparse
import os
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool

from tests.simulation.seed import run_seed

_MOVES_A_SEED = 10_000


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
            for seed, tally, fault in pool.imap_unordered(partial(run_seed, moves), seeds):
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
