"""How good a hand of cards is, which five play, and what it is called."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from phevaluator import evaluate_cards

from bot.games.contract import Example
from bot.games.house_rules import Rules
from bot.games.pieces import CARDS, Pieces, rank


class Strength(NamedTuple):
    score: int
    """Higher wins."""
    words: str
    best: Pieces
    """The pieces that play, the most telling first."""


IDS = {card: index for index, card in enumerate(CARDS)}
"""How the evaluator numbers the cards."""
_NAMES = dict(
    enumerate("two three four five six seven eight nine ten jack queen king ace".split(), 2)  # noqa: SIM905
)

# The evaluator numbers the 7,462 distinct hands from 1, the best. Each category's last number,
# and its words: {0} is the most telling card, and {p0} its plural.
_CATEGORIES = (
    (1, "Royal flush"),
    (10, "Straight flush, {0} high"),
    (166, "Four of a kind, {p0}, {4} kicker"),
    (322, "Full house, {p0} full of {p3}"),
    (1599, "Flush, {0} high"),
    (1609, "Straight, {0} high"),
    (2467, "Three of a kind, {p0}, {3} kicker"),
    (3325, "Two pair, {p0} and {p2}, {4} kicker"),
    (6185, "Pair of {p0}, {2} kicker"),
    (7462, "{0} high, {1} kicker"),
)
_LAST_NUMBERS = [last for last, _ in _CATEGORIES]


CHART = tuple(
    Example(name, tuple(cards.split()), playing)
    for name, cards, playing in (
        ("Royal flush", "As Ks Qs Js Ts", 5),
        ("Straight flush", "9h 8h 7h 6h 5h", 5),
        ("Four of a kind", "Qs Qh Qd Qc 7d", 4),
        ("Full house", "Ks Kh Kd 4c 4h", 5),
        ("Flush", "Ad Jd 8d 6d 2d", 5),
        ("Straight", "Tc 9d 8s 7h 6c", 5),
        ("Three of a kind", "7s 7h 7c Kd 2s", 3),
        ("Two pair", "Jh Jc 5s 5d Ac", 4),
        ("Pair", "Ts Td Kh 6c 3s", 2),
        ("High card", "Ah Qc 9s 5d 3c", 1),
    )
)


def best_five(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    """Hold'em's ranking: any five cards, unless the house makes both hole cards play."""
    if rules.get("hole_cards") == "both":
        return exactly_two(hole, board, rules)
    # Board cards first, so that of equal choices the one that all can see is named.
    best = _number(board + hole)
    return _strongest(
        [next(five for five in combinations(board + hole, 5) if _number(five) == best)]
    )


def exactly_two(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    """Two cards from the hand with three from the board."""
    return _strongest(
        two + three for two in combinations(hole, 2) for three in combinations(board, 3)
    )


def _number(cards: Pieces) -> int:
    """Of the best five among five to seven."""
    return int(evaluate_cards(*map(IDS.__getitem__, cards)))


def _strongest(fives: Iterable[Pieces]) -> Strength:
    five = min(fives, key=_number)
    number = _number(five)
    counts = Counter(map(rank, five))
    best = sorted(five, key=lambda card: (counts[rank(card)], rank(card)), reverse=True)
    if [rank(card) for card in best] == [14, 5, 4, 3, 2]:
        best = best[1:] + best[:1]
    names = [_NAMES[rank(card)] for card in best]
    plurals = {f"p{i}": name + ("es" if name == "six" else "s") for i, name in enumerate(names)}
    words = _CATEGORIES[bisect_left(_LAST_NUMBERS, number)][1].format(*names, **plurals)
    return Strength(-number, words[0].upper() + words[1:], tuple(best))
