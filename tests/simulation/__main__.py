"""The long run: `python -m tests.simulation MOVES [--seed FIRST]`."""

import argparse
import gc
import time
import traceback
from collections import Counter
from itertools import count

from tests.simulation.night import simulate

_MOVES_A_SEED = 10_000
_MOST_FAILURES = 10


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.simulation",
        description=f"Simulate nights of {_MOVES_A_SEED:,} moves, each from the next seed. Every"
        " third has only games of several tables.",
    )
    parser.add_argument("moves", type=int, help="how many to play in all")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    asked = parser.parse_args()
    # Nearly all that a night makes dies young, without the collector.
    gc.set_threshold(50_000)
    total, began, failed = Counter(), time.monotonic(), 0
    try:
        for seed in count(asked.seed):
            moves = min(_MOVES_A_SEED, asked.moves - total["move"])
            if moves <= 0 or failed == _MOST_FAILURES:
                break
            try:
                total += simulate(seed, moves, large=seed % 3 == 2).tally
            except Exception:
                traceback.print_exc()
                print(f"Seed {seed} FAILED. To replay it: {parser.prog} {moves} --seed {seed}")
                failed += 1
                continue
            seconds = time.monotonic() - began
            print(f"Seed {seed} passed: {total['move']:,} moves in {seconds:.0f} s", flush=True)
    except KeyboardInterrupt:
        print("Stopped. Only the seeds that passed are counted.")
        failed += 1
    for event, times in sorted(total.items()):
        print(f"{times:>12,}  {event}")
    return min(failed, 1)


if __name__ == "__main__":
    raise SystemExit(main())
