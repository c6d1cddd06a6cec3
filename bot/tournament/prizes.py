"""Who wins how much: by finishing place, or by a deal."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log
from random import Random

PAYOUTS: dict[int, tuple[int, ...]] = {
    1: (100,),
    4: (65, 35),
    7: (50, 30, 20),
    11: (45, 27, 17, 11),
    16: (40, 25, 16, 11, 8),
    24: (36, 23, 15, 11, 8, 7),
}
"""Each place's percentage, from this many entries up."""
_PAID_PERCENT = 15
"""Of the entries, once that is more places than a row has."""
_LEAST_PRIZE = 1.5
"""In buy-ins. Each place gets this much of a large field's pool, and a share of the rest."""

_MOST_EXACT = 10
"""The stacks in a deal that is worked out exactly. Each one more doubles the work."""
_DRAWS = 200_000
"""For an estimate: its finishing orders, times the players in each."""

# Chances are whole numbers out of this. Exact fractions grow to thousands of digits at a full
# table, and floats are not the same in every order of adding.
CERTAIN = 1 << 128


def payouts(pool: int, entries: int, players: int, chosen: Sequence[int] = ()) -> tuple[int, ...]:
    """From first place down. Re-entries count in `entries`, and not in `players`. The host's
    `chosen` shares of places that nobody can finish in go to the others, in proportion."""
    shares = chosen[:players] or _usual_shares(entries, players)
    floors = [pool * share // sum(shares) for share in shares]
    odd = pool - sum(floors)
    first, *rest = (prize + (place < odd) for place, prize in enumerate(floors))
    return (first, *filter(None, rest))


def _usual_shares(entries: int, players: int) -> Sequence[int]:
    """However often they re-enter, a large field pays at most half of its players."""
    rows = [row for least, row in PAYOUTS.items() if least <= entries and len(row) <= players]
    row = rows[-1] if rows else PAYOUTS[1]
    places = min((entries * _PAID_PERCENT + 50) // 100, players // 2)
    if places <= len(row):
        return row
    curve = [place**-1.15 for place in range(1, places + 1)]
    scale = (entries - _LEAST_PRIZE * places) / sum(curve)
    return [round(1000 * (_LEAST_PRIZE + scale * height)) for height in curve]


def bounty_in(buyin: int) -> int:
    """The part of it that goes to whoever knocks its player out."""
    return buyin // 4


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> tuple[int, ...]:
    """What each stack is worth under Malmuth-Harville: each place in turn, from the first, goes to
    one of those left, with chances in proportion to their chips."""
    prizes = prizes[: len(stacks)]
    if len(stacks) <= _MOST_EXACT:
        worth = exact_worth(stacks, prizes)
    else:
        by_stack = _estimated_worth(tuple(sorted(stacks)), tuple(prizes))
        worth = [by_stack[stack] for stack in stacks]

    whole = [value // CERTAIN for value in worth]
    nearest = sorted(range(len(stacks)), key=lambda s: (-(worth[s] % CERTAIN), -stacks[s]))
    for seat in nearest[: sum(prizes) - sum(whole)]:
        whole[seat] += 1
    return tuple(whole)


def exact_worth(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """In chips times `CERTAIN`, as is the estimate."""
    worth = [0] * len(stacks)
    chances = Counter({tuple(range(len(stacks))): CERTAIN})
    for prize in prizes:
        before, chances = chances, Counter()
        for left, chance in before.items():
            chips = sum(stacks[seat] for seat in left)
            for index, seat in enumerate(left):
                takes = chance * stacks[seat] // chips if chips else chance // len(left)
                worth[seat] += takes * prize
                chances[left[:index] + left[index + 1 :]] += takes
    return worth


@lru_cache(maxsize=16)  # Every view of a deal on offer asks for it.
def _estimated_worth(stacks: tuple[int, ...], prizes: tuple[int, ...]) -> dict[int, int]:
    """By stack. They come smallest first, so that the order of the seats changes nothing."""
    live, worth = [stack for stack in stacks if stack], {}
    if broke := len(stacks) - len(live):
        worth[0] = sum(prizes[len(live) :]) * CERTAIN // broke
    if not live:
        return worth
    places = (*prizes, *[0] * len(live))[: len(live)]
    certain = places[-1]
    above = [prize - certain for prize in places]
    # Chance can put two close stacks out of order, or a huge one past the first prize.
    weights = sorted(_sampled_winnings(live, above))
    pool, total, most = sum(above) * CERTAIN, sum(weights), above[0] * CERTAIN
    for stack, count in reversed(Counter(live).items()):
        weight = sum(weights.pop() for _ in range(count))
        most = min(most, pool * weight // ((total or 1) * count))
        worth[stack] = certain * CERTAIN + most
        pool, total = pool - most * count, total - weight
    return worth


def _sampled_winnings(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """In proportion to each stack's worth. A finishing order is drawn by giving each player an
    exponential time at the rate of their chips. Each prize is then credited to all who were left
    for it, by their chances, which is far steadier than crediting only the one who drew it."""
    rng, won = Random(0), [0.0] * len(stacks)
    for _ in range(_DRAWS // len(stacks)):
        times = [-log(1 - rng.random()) / stack for stack in stacks]
        order = sorted(range(len(stacks)), key=times.__getitem__)
        chips, per_chip = sum(stacks), 0.0
        for seat, prize in zip(order, prizes, strict=True):
            per_chip += prize / chips
            won[seat] += stacks[seat] * per_chip
            chips -= stacks[seat]
    return [int(value * 2**64) for value in won]
