"""Main and side pots, and how one is split."""

from collections.abc import Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    contenders: tuple[int, ...]


def pots(paid: Sequence[int], live: Sequence[int], dead: int = 0) -> tuple[Pot, ...]:
    """Nobody wins more from an opponent than they paid. Dead money is in the main pot."""
    levels = sorted({paid[seat] for seat in live})
    if len(levels) == 1:
        whole = dead + sum(paid)
        return (Pot(whole, tuple(live)),) if whole else ()
    found = []
    taken = 0
    for level in levels:
        reach = dead + sum(paid if level == levels[-1] else [min(p, level) for p in paid])
        if reach > taken:
            found.append(Pot(reach - taken, tuple([seat for seat in live if paid[seat] >= level])))
        taken = reach
    return tuple(found)


def split(amount: int, winners: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """Equal shares, and odd chips one each from the button's left."""
    share, odd = divmod(amount, len(winners))
    return tuple([(seat, share + (place < odd)) for place, seat in enumerate(sorted(winners))])
