"""Our rules against PokerKit, over seeded hands: `python -m tests.games.differential 200000`.

That deals Hold'em and Omaha. Games may follow the number, or `others` for PHH's other variants.
"""

import sys
from collections import Counter
from dataclasses import dataclass, field

from bot.records.poker.setup import PUBLISHED
from tests.games.lockstep import Disagreement, Lockstep
from tests.games.random_hands import random_hand
from tests.games.variant_lockstep import CODES, VariantLockstep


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


def shared_hand(seed, game=None):
    """A hand under the house rules that PokerKit has too."""
    straddle = "live" if seed % 3 == 0 else "off"
    antes = "big-blind" if seed % 5 == 0 else "each"
    plain = {"hole_cards": "any", "pot_limit": "standard"}
    if game:
        plain |= {"limit": PUBLISHED[CODES[game]][1], "trips": "under-straight", "games": (game,)}
    return random_hand(seed, unoffered=0.05, straddle=straddle, antes=antes, **plain)


def compare(seeds, game=None):
    tally = Tally()
    for seed in seeds:
        hand = shared_hand(seed, game)
        try:
            met = (VariantLockstep if game else Lockstep)(hand).met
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


def main(count, game):
    tally = compare(range(count), game)
    print(
        f"{game or 'holdem and omaha'}: {tally.finished:,} of {count:,} hands compared to the end"
    )
    print(f"{tally.decisions:,} decisions compared")
    print(f"{tally.identical:,} hands with no difference")
    for difference, hands in tally.hands_with.most_common():
        print(f"{hands:>8,}  {difference.value}")
    print(f"{len(tally.unexplained):,} unexplained")
    return bool(tally.unexplained)


if __name__ == "__main__":
    games = CODES if sys.argv[2:] == ["others"] else sys.argv[2:] or [None]
    sys.exit(sum(main(int(sys.argv[1]), game) for game in games) > 0)
