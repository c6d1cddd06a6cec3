"""Who wins how much: by finishing place, or by a deal."""

from collections import Counter
from collections.abc import Sequence

PAYOUTS: dict[int, tuple[int, ...]] = {
    1: (100,),
    4: (65, 35),
    7: (50, 30, 20),
    11: (45, 27, 17, 11),
    16: (40, 25, 16, 11, 8),
    24: (36, 23, 15, 11, 8, 7),
}
"""Each place's percentage, from this many entries up."""

# Chances are whole numbers out of this. Exact fractions grow to thousands of digits at a full
# table, and floats are not the same in every order of adding.
_CERTAIN = 1 << 128


def payouts(pool: int, entries: int, players: int, chosen: Sequence[int] = ()) -> tuple[int, ...]:
    """From first place down. Re-entries count in `entries`, and not in `players`. The host's
    `chosen` shares of places that nobody can finish in go to the others, in proportion."""
    rows = [row for least, row in PAYOUTS.items() if least <= entries and len(row) <= players]
    shares = chosen[:players] or (rows[-1] if rows else PAYOUTS[1])
    floors = [pool * share // sum(shares) for share in shares]
    odd = pool - sum(floors)
    first, *rest = (prize + (place < odd) for place, prize in enumerate(floors))
    return (first, *filter(None, rest))


def bounty_in(buyin: int) -> int:
    """The part of it that goes to whoever knocks its player out."""
    return buyin // 4


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> tuple[int, ...]:
    """What each stack is worth under Malmuth-Harville: each place in turn, from the first, goes to
    one of those left, with chances in proportion to their chips."""
    prizes = prizes[: len(stacks)]
    worth = [0] * len(stacks)
    chances = Counter({tuple(range(len(stacks))): _CERTAIN})
    for prize in prizes:
        before, chances = chances, Counter()
        for left, chance in before.items():
            chips = sum(stacks[seat] for seat in left)
            for index, seat in enumerate(left):
                takes = chance * stacks[seat] // chips if chips else chance // len(left)
                worth[seat] += takes * prize
                chances[left[:index] + left[index + 1 :]] += takes

    whole = [value // _CERTAIN for value in worth]
    nearest = sorted(range(len(stacks)), key=lambda s: (-(worth[s] % _CERTAIN), -stacks[s]))
    for seat in nearest[: sum(prizes) - sum(whole)]:
        whole[seat] += 1
    return tuple(whole)
