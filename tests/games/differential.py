"""Our rules against PokerKit, over seeded hands: `python -m tests.games.differential 200000`."""

import sys
from collections import Counter
from dataclasses import dataclass, field

from tests.games.differences import Difference
from tests.games.lockstep import Disagreement, Lockstep
from tests.games.random_hands import random_hand


@dataclass
class Tally:
    finished: int = 0
    """Hands that were compared to their payouts."""
    decisions: int = 0
    identical: int = 0
    """Hands that met no difference."""
    hands_with: Counter = field(default_factory=Counter)
    kinds: Counter = field(default_factory=Counter)
    unexplained: dict[int, str] = field(default_factory=dict)
    """By seed."""


def shared_hand(seed):
    """A hand under the house rules that PokerKit has too."""
    straddle = "live" if seed % 3 == 0 else "off"
    antes = "big-blind" if seed % 5 == 0 else "each"
    plain = {"hole_cards": "any", "pot_limit": "standard"}
    return random_hand(seed, unoffered=0.05, straddle=straddle, antes=antes, **plain)


def compare(seeds):
    tally = Tally()
    for seed in seeds:
        hand = shared_hand(seed)
        try:
            met = Lockstep(hand).met
        except Disagreement as disagreement:
            tally.unexplained[seed] = str(disagreement)
            print(f"seed {seed}: {disagreement}", flush=True)
            continue
        tally.finished += 1
        tally.decisions += len(hand.turns)
        tally.identical += not met
        tally.hands_with.update(met.keys())
        tally.kinds[hand.setup.game, hand.setup.rules["limit"], len(hand.setup.stacks)] += 1
    return tally


def main(count):
    tally = compare(range(count))
    print(f"{tally.finished:,} of {count:,} hands compared to the end")
    print(f"{tally.decisions:,} decisions compared")
    print(f"{tally.identical:,} hands with no difference")
    for difference in Difference:
        print(f"{tally.hands_with[difference]:>8,}  {difference.value}")
    print(f"{len(tally.unexplained):,} unexplained")
    return bool(tally.unexplained)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
