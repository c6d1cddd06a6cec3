"""Which hidden cards may count: only those in whole, old blocks of a pair's shared hands.

Blocks are counted from the start of each volume of hand numbers, and the window moves a volume at
a time. So a block's hands never change, and none comes or goes alone. A block grows until several
of its hands could be suspect, or a change in a flag would tell of the one hand that could.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, groupby

from bot.club.collusion.hand_summary import SeatedHand
from bot.club.collusion.hidden_evidence import FlagKind, Occasion

BLOCK = 50
LEAST_OCCASIONS = 5
"""A block needs so many hands that have one."""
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


def in_blocks(shared: Sequence[SeatedHand], way: Pair, kind: FlagKind) -> list[SeatedHand]:
    """The hands that count, for one kind of play by the first member toward the second."""
    counted: list[SeatedHand] = []
    for _, group in groupby(shared, lambda hand: volume_start(hand.number)):
        volume, start, found = list(group), 0, 0
        for end in range(BLOCK, len(volume) + 1, BLOCK):
            latest = volume[end - BLOCK : end]
            if not all(hand.old_enough for hand in latest):
                break
            found += sum(_has_occasion(hand, way, kind) for hand in latest)
            if found >= LEAST_OCCASIONS:
                counted += volume[start:end]
                start, found = end, 0
    return counted


def _has_occasion(hand: SeatedHand, way: Pair, kind: FlagKind) -> bool:
    seat, rival = map(hand.users.index, way)
    return hand.summary is not None and Occasion(kind, rival) in hand.summary.occasions[seat]
