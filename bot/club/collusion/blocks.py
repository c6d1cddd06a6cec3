"""Which hidden cards may count: only those in whole, old blocks of a pair's shared hands.

Blocks are counted from the start of each volume of hand numbers, and the window moves a volume at
a time. So a block's hands never change, and none comes or goes alone.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, groupby

from bot.club.collusion.hand_summary import SeatedHand

BLOCK = 50
VOLUME = 2000
VOLUMES = 3
"""In the window."""
WAIT_SECONDS = 3600

Pair = tuple[int, int]


def volume_start(number: int) -> int:
    return number - (number - 1) % VOLUME


def by_pair(hands: Iterable[SeatedHand]) -> dict[Pair, list[SeatedHand]]:
    """The hands that each two members shared, in order."""
    shared: dict[Pair, list[SeatedHand]] = {}
    for hand in sorted(hands, key=lambda hand: hand.number):
        for pair in combinations(sorted(hand.users), 2):
            shared.setdefault(pair, []).append(hand)
    return shared


def in_blocks(shared: Sequence[SeatedHand]) -> list[SeatedHand]:
    counted: list[SeatedHand] = []
    for _, group in groupby(shared, lambda hand: volume_start(hand.number)):
        volume = list(group)
        for end in range(BLOCK, len(volume) + 1, BLOCK):
            block = volume[end - BLOCK : end]
            if all(hand.old_enough for hand in block):
                counted += block
    return counted
