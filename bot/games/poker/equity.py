"""Each hand's chance while an all-in runs out, from the cards that everyone can see."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count, islice
from math import comb, isqrt
from statistics import fmean
from typing import TypeVar

from phevaluator import evaluate_cards

from bot.games.catalog import variant_of
from bot.games.house_rules import Value
from bot.games.pieces import CARDS, SUITS, Pieces
from bot.games.poker.ranking import IDS
from bot.games.poker.shares import shares as pot_shares
from bot.games.poker.view import FULL_BOARD, PokerView

T = TypeVar("T")

_SAMPLE = 6_000
"""About how many boards are tried before the flop. After it there are at most 990."""
_SLOW_SAMPLE = 1_000

Cards = tuple[int, ...]
"""By their places in `CARDS`, which is how the evaluator numbers them."""
Reader = Callable[[Cards], Sequence[int]]
"""From a whole board to each hand's number on it. The lowest wins."""


def shows_chances(view: PokerView) -> bool:
    if not view.rules.get("odds") or view.finished:
        return False
    face_up = all(p.folded or 0 < p.held == len(p.shown) for p in view.players)
    return face_up and len(view.boards[view.running]) < FULL_BOARD


def is_exact(view: PokerView) -> bool:
    return bool(view.boards[view.running])


def chances(view: PokerView) -> tuple[float | None, ...]:
    """By seat: the share of the main pot's showdown to expect on the board that is being dealt,
    or on both of two that are dealt side by side.
    Folded and discarded cards are unseen, so they count as still to come."""
    holes = {seat: p.shown for seat, p in enumerate(view.players) if p.shown and not p.folded}
    seen = set().union(*view.boards, *holes.values())
    variant = variant_of(view.game)
    if view.hi_lo or view.two_boards or variant.pieces != CARDS:
        boards = view.boards if view.two_boards else (view.boards[view.running],)
        unseen = tuple(card for card in variant.pieces if card not in seen)
        rules = tuple(view.rules.items())
        found = _by_rankings(view.game, rules, tuple(holes.values()), boards, unseen)
        return tuple(dict(zip(holes, found, strict=True)).get(s) for s in range(len(view.players)))
    shares = _shares(
        tuple(map(numbered, holes.values())),
        numbered(view.boards[view.running]),
        numbered(tuple(card for card in CARDS if card not in seen)),
        view.rules.get("hole_cards") == "both" or any(len(hole) > 2 for hole in holes.values()),
    )
    by_seat = dict(zip(holes, shares, strict=True))
    return tuple(by_seat.get(seat) for seat in range(len(view.players)))


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    whole = round(100 * chance)
    if whole in (0, 100) and chance not in (0, 1):
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def numbered(cards: Pieces) -> Cards:
    return tuple(IDS[card] for card in cards)


@lru_cache(maxsize=128)
def _shares(holes: tuple[Cards, ...], board: Cards, unseen: Cards, two: bool) -> tuple[float, ...]:
    if not holes:
        return ()
    read = _exactly_two(holes) if two else _any_five(holes)
    wins, boards = [0.0] * len(holes), 0
    for rest in _rests(unseen, FULL_BOARD - len(board), _SAMPLE):
        numbers = read(board + rest)
        best = min(numbers)
        share = 1 / numbers.count(best)
        for place, number in enumerate(numbers):
            if number == best:
                wins[place] += share
        boards += 1
    return tuple(won / boards for won in wins)


@lru_cache(maxsize=128)
def _by_rankings(
    game: str,
    rules: tuple[tuple[str, Value], ...],
    holes: tuple[Pieces, ...],
    boards: tuple[Pieces, ...],
    unseen: Pieces,
) -> tuple[float, ...]:
    """The slower way, which serves any ranking. Each of two boards is worth half, whatever comes
    on the other, so they are worked out one at a time."""
    variant, in_force, by_board = variant_of(game), dict(rules), []
    for board in boards:
        rests = _rests(unseen, FULL_BOARD - len(board), _SLOW_SAMPLE)
        results = [pot_shares(variant, in_force, holes, [board + rest]) for rest in rests]
        by_board.append(map(fmean, zip(*results, strict=True)))
    return tuple(map(fmean, zip(*by_board, strict=True)))


def _rests(unseen: tuple[T, ...], to_come: int, about: int) -> Iterator[tuple[T, ...]]:
    """Every way to finish a board, or if there are too many, about so many at even steps."""
    stride = _stride(comb(len(unseen), to_come), about)
    return islice(combinations(unseen, to_come), stride // 2, None, stride)


def _stride(boards: int, about: int) -> int:
    """A prime, so that the sample does not fall into step with the suits."""
    if boards <= about:
        return 1
    strides = count(max(3, boards // about))
    return next(n for n in strides if all(n % factor for factor in range(2, isqrt(n) + 1)))


def _any_five(holes: Sequence[Cards]) -> Reader:
    return lambda board: [evaluate_cards(*board, *hole) for hole in holes]


def _exactly_two(holes: Sequence[Cards]) -> Reader:
    """A hand has up to sixty ways to play a board, but any three of its cards recur often."""
    pairs = [tuple(combinations(hole, 2)) for hole in holes]
    known: dict[Cards, list[int]] = {}
    suits = len(SUITS)

    def with_three(three: Cards) -> list[int]:
        a, b, c = three
        # Unless the three are of one suit, only their ranks matter.
        suited = a % suits == b % suits == c % suits
        key = (a // suits, b // suits, c // suits, a % suits if suited else suits)
        if key not in known:
            known[key] = [min(evaluate_cards(*three, *two) for two in own) for own in pairs]
        return known[key]

    return lambda board: list(map(min, *map(with_three, combinations(sorted(board), 3))))
