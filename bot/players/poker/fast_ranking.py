"""Many hands read quickly against one board."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter
from typing import NamedTuple

from phevaluator import evaluate_cards

from bot.games.pieces import CARDS
from bot.games.poker.equity import Cards, numbered
from bot.games.poker.view import FULL_BOARD, PokerView

FLOP = 3

Reader = Callable[[Cards], int]
"""From a hand to its number on a board. The lowest wins."""

_RANK_PAIRS = {
    ranks: place for place, ranks in enumerate(combinations_with_replacement(range(13), 2))
}
_STRAIGHTS = (0b1_0000_0000_1111, *(0b11111 << low for low in range(9)))
_IMPOSSIBLE = 9999
_WORST_TRIPS = 2467


class Holding(NamedTuple):
    """The viewer's cards, and how this game plays them."""

    hole: Cards
    board: Cards
    seen: frozenset[int]
    dealt: int
    """To each player."""
    discards: bool
    two: bool
    """A hand is exactly two hole cards and three from the board."""


def holding(view: PokerView, seat: int) -> Holding:
    hole, board, thrown = map(numbered, (view.players[seat].pieces, view.board, view.thrown))
    dealt = len(hole + thrown)
    # Only Omaha has no such rule, and only Omaha keeps more than two cards.
    choice = view.rules.get("hole_cards")
    discards = dealt > 2 and choice is not None
    # Before the flop, the best two at the end stand in for the two that will be kept.
    two = choice != "any" or (discards and not board)
    return Holding(hole, board, frozenset(hole + board + thrown), dealt, discards, two)


def reader(board: Cards, two: bool) -> Reader:
    if not two:
        return lambda hole: evaluate_cards(*board, *hole)
    # Flushes aside, only ranks matter, which saves most of the sixty ways to play four cards.
    row = _by_ranks(tuple(sorted([card >> 2 for card in board])))
    suits = [card & 3 for card in board]
    suit = max(suits, key=suits.count)
    threes = list(combinations([card for card in board if card & 3 == suit], 3))

    def read(hole: Cards) -> int:
        pick, suited = _twos(hole)
        best = min(pick(row))
        for three in threes:
            for own in suited[suit]:
                best = min(best, evaluate_cards(*three, *own))
        return best

    return read


def is_nuts(held: Holding) -> bool:
    """Whether no other hand is ahead on the board as it lies."""
    read = reader(held.board, held.two)
    own = min(map(read, combinations(held.hole, 2)))
    unseen = (card for card in range(len(CARDS)) if card not in held.seen)
    return own <= _WORST_TRIPS and all(own <= read(two) for two in combinations(unseen, 2))


def appeals(hands: Sequence[Cards], board: Cards, two: bool) -> list[float]:
    """0 to 1: the share of these hands that each beats now, and more for a draw."""
    numbers = list(map(reader(board, two), hands))
    ordered, outs = sorted(numbers), outs_on(board, two)
    made = [1 - bisect_left(ordered, number) / len(hands) for number in numbers]
    if len(board) == FULL_BOARD:
        return made
    per_out = 0.05 if len(board) == FLOP else 0.032
    return [
        share + max(0, 0.95 - share) * min(0.9, per_out * outs(hand))
        for hand, share in zip(hands, made, strict=True)
    ]


def outs_on(board: Cards, two: bool) -> Callable[[Cards], int]:
    """About how many cards would give a hand a straight or a flush."""
    if len(board) == FULL_BOARD:
        return lambda hole: 0
    ranks, suits = _shape(board)
    drawing = (2,) if two else (2, 3)
    drawn = [(suit, 4 - count) for suit, count in enumerate(suits) if count in drawing]

    def outs(hole: Cards) -> int:
        own, own_suits = _shape(hole)
        straight = _straight_ranks(own, ranks, two)
        for suit, wanted in drawn:
            if own_suits[suit] >= wanted:
                return 9 + 3 * straight
        return 4 * straight

    return outs


@lru_cache(maxsize=8192)
def _shape(cards: Cards) -> tuple[int, tuple[int, ...]]:
    """A bit for each rank, and a count for each suit."""
    suits = [card & 3 for card in cards]
    return sum({1 << (card >> 2) for card in cards}), tuple(map(suits.count, range(4)))


@lru_cache(maxsize=32768)
def _straight_ranks(hole: int, board: int, two: bool) -> int:
    missing = 0
    for run in _STRAIGHTS:
        gap = run & ~(hole | board)
        if gap.bit_count() == 1 and (run & board).bit_count() >= 2:
            plays = (run & hole).bit_count() >= 2 if two else run & hole & ~board
            missing |= gap if plays else 0
    return missing.bit_count()


@lru_cache(maxsize=8192)
def _twos(hole: Cards) -> tuple[Callable[[Cards], Cards], list[list[Cards]]]:
    """What picks a hand's pairs of ranks from a row, and its suited pairs by suit."""
    twos = list(combinations(sorted(hole), 2))
    places = [_RANK_PAIRS[a >> 2, b >> 2] for a, b in twos]
    suited: list[list[Cards]] = [[(a, b) for a, b in twos if a & 3 == b & 3 == s] for s in range(4)]
    # Given one place, itemgetter would return a bare number.
    return itemgetter(places[0], *places), suited


@cache
def _by_ranks(board: Cards) -> Cards:
    """The best that each pair of ranks makes with three of these, without a flush."""
    if len(board) == FLOP:
        return tuple(_unsuited(tuple(sorted(board + own))) for own in _RANK_PAIRS)
    return tuple(map(min, *map(_by_ranks, combinations(board, FLOP))))


@cache
def _unsuited(ranks: Cards) -> int:
    """Of five ranks in order. Taking the suits in turn keeps equal ranks apart."""
    if ranks[0] == ranks[-1]:
        return _IMPOSSIBLE
    return int(evaluate_cards(*(4 * rank + place % 4 for place, rank in enumerate(ranks))))
