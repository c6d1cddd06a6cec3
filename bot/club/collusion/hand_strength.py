"""How good a hand is at a turn: the share of random hands that it beats."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache, lru_cache
from itertools import combinations
from random import Random

from phevaluator import evaluate_cards

from bot.games.contract import Setup
from bot.games.pieces import CARDS, Pieces, rank, suit
from bot.games.poker import tile_ranking
from bot.games.poker.ranking import IDS
from bot.games.poker.variants import DOMINO_POKER, OMAHA

_RUNS = [{14, 2, 3, 4, 5}, *(set(range(low, low + 5)) for low in range(2, 11))]


def strength(setup: Setup, hole: Pieces, board: Pieces) -> float:
    """0 to 1. The random hands are always the same ones, and so is the answer."""
    own, size = score(setup, hole, board), len(hole)
    field = _made_field(size, board, _both(setup)) if board else _starting_field(size, tiles(setup))
    return (bisect_left(field, own) + bisect_right(field, own)) / (2 * len(field))


def score(setup: Setup, hole: Pieces, board: Pieces) -> int:
    """Higher is better. Once no card is to come, the highest wins."""
    return _made(hole, board, _both(setup)) if board else _starting(hole, tiles(setup))


def tiles(setup: Setup) -> bool:
    return setup.game == DOMINO_POKER.key


def drawing(hole: Pieces, board: Pieces) -> bool:
    """Whether one card to come could make a flush, or either of two ranks a straight."""
    if len(board) not in (3, 4):
        return False
    held, common = Counter(map(suit, hole)), Counter(map(suit, board))
    if any(min(count, 2) + common[kind] >= 4 for kind, count in held.items()):
        return True
    ranks = set(map(rank, hole + board))
    return len({min(gap) for run in _RUNS if len(gap := run - ranks) == 1}) >= 2


def _both(setup: Setup) -> bool:
    return setup.game == OMAHA.key or setup.rules.get("hole_cards") == "both"


def _starting(hole: Pieces, tiles: bool) -> int:
    if tiles:
        return tile_ranking.rank(hole, (), {}).score
    best, *others = sorted((_two(*cards) for cards in combinations(hole, 2)), reverse=True)
    return 3 * best + sum(others)


def _two(first: str, second: str) -> int:
    low, high = sorted((rank(first), rank(second)))
    if low == high:
        return 28 + 2 * high
    return 2 * high + low + 3 * (suit(first) == suit(second)) + (high - low <= 2)


def _made(hole: Pieces, board: Pieces, both: bool) -> int:
    own, common = [IDS[card] for card in hole], [IDS[card] for card in board]
    boards = list(combinations(common, 3)) if both else [tuple(common)]
    return -int(min(evaluate_cards(*two, *rest) for two in combinations(own, 2) for rest in boards))


@cache
def _random_hands(size: int, tiles: bool) -> list[Pieces]:
    rng = Random(0)
    return [tuple(rng.sample(tile_ranking.SET if tiles else CARDS, size)) for _ in range(600)]


@cache
def _starting_field(size: int, tiles: bool) -> list[int]:
    return sorted(_starting(hole, tiles) for hole in _random_hands(size, tiles))


@lru_cache(maxsize=16)
def _made_field(size: int, board: Pieces, both: bool) -> list[int]:
    possible = filter(set(board).isdisjoint, _random_hands(size, False)[: 80 if size == 2 else 50])
    return sorted(_made(hole, board, both) for hole in possible)
