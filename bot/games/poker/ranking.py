"""How good a hand of cards is, which five play, and what it is called."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from phevaluator import evaluate_cards, evaluate_omaha_cards

from bot.frozen import replace
from bot.games.contract import Example
from bot.games.house_rules import Rules
from bot.games.pieces import CARDS, Pieces, rank
from bot.text.phrases import Phrase, phrase


class Strength(NamedTuple):
    score: int
    """Higher wins."""
    best: Pieces
    """The pieces that play, those that count most first."""


class HandName(NamedTuple):
    row: int
    """In the game's chart."""
    full: Phrase
    short: Phrase
    """Without its kicker."""
    shortest: Phrase
    kind: Phrase
    """Such as "Pair", for where even the shortest does not fit."""
    defining: int
    """How many of the pieces that play, from the first, give it its name."""


class Ranking(NamedTuple):
    """One way to compare hands. `rank` and `score` take a hand, a board and the house rules."""

    rank: Callable[[Pieces, Pieces, Rules], Strength]
    score: Callable[[Pieces, Pieces, Rules], int]
    """The same as `rank` gives, found sooner, for whoever samples many hands."""
    name: Callable[[Pieces], HandName]
    chart: Callable[[Rules], tuple[Example, ...]]


IDS = {card: index for index, card in enumerate(CARDS)}
"""How the evaluator numbers the cards."""
RANK_NAMES = (
    (phrase("Two"), phrase("twos")),
    (phrase("Three"), phrase("threes")),
    (phrase("Four"), phrase("fours")),
    (phrase("Five"), phrase("fives")),
    (phrase("Six"), phrase("sixes")),
    (phrase("Seven"), phrase("sevens")),
    (phrase("Eight"), phrase("eights")),
    (phrase("Nine"), phrase("nines")),
    (phrase("Ten"), phrase("tens")),
    (phrase("Jack"), phrase("jacks")),
    (phrase("Queen"), phrase("queens")),
    (phrase("King"), phrase("kings")),
    (phrase("Ace"), phrase("aces")),
)


def examples(*rows: tuple[Phrase, str, int]) -> tuple[Example, ...]:
    """A chart, from each row's name, its cards and how many of them define it."""
    return tuple(Example(name, tuple(cards.split()), defining) for name, cards, defining in rows)


CHART = examples(
    (phrase("Royal flush"), "As Ks Qs Js Ts", 5),
    (phrase("Straight flush"), "9h 8h 7h 6h 5h", 5),
    (phrase("Four of a kind"), "Qs Qh Qd Qc 7d", 4),
    (phrase("Full house"), "Ks Kh Kd 4c 4h", 5),
    (phrase("Flush"), "Ad Jd 8d 6d 2d", 5),
    (phrase("Straight"), "Tc 9d 8s 7h 6c", 5),
    (phrase("Three of a kind"), "7s 7h 7c Kd 2s", 3),
    (phrase("Two pair"), "Jh Jc 5s 5d Ac", 4),
    (phrase("Pair"), "Ts Td Kh 6c 3s", 2),
    (phrase("High card"), "Ah Qc 9s 5d 3c", 1),
)
# The evaluator numbers the 7,462 distinct hands from 1, the best. These are each row's last
# number, and how its hands are named.
_ROWS = {
    1: phrase("Royal flush"),
    10: phrase("Straight flush, {top:lower} high"),
    166: phrase("Four of a kind, {tops}"),
    322: phrase("Full house, {tops} full of {others}"),
    1599: phrase("Flush, {top:lower} high"),
    1609: phrase("Straight, {top:lower} high"),
    2467: phrase("Three of a kind, {tops}"),
    3325: phrase("Two pair, {tops} and {others}"),
    6185: phrase("Pair of {tops}"),
    7462: phrase("{top} high"),
}
_LAST_NUMBERS = tuple(_ROWS)


@lru_cache(maxsize=1024)
def name_hand(best: Pieces) -> HandName:
    """From a `Strength`'s five cards."""
    row = row_of(number_of(best))
    pattern = _ROWS[_LAST_NUMBERS[row]]
    names, defining = [RANK_NAMES[rank(card) - 2] for card in best], CHART[row].defining
    values = {"top": names[0][0], "tops": names[0][1], "others": names[3][1]}
    full = short = replace(pattern, values=values)
    if defining < len(best):
        full = phrase("{hand}, {kicker:lower} kicker", hand=short, kicker=names[defining][0])
    kind = CHART[row].name
    return HandName(row, full, short, kind if defining > 2 else short, kind, defining)


def best_five(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    """Hold'em's ranking: any five cards, unless the house makes both hole cards play."""
    if rules.get("hole_cards") == "both":
        return exactly_two(hole, board, rules)
    # Board cards first, so that of equal choices the one that all can see is named.
    cards = board + hole
    best = number_of(cards)
    for place in reversed(range(len(cards))):
        fewer = cards[:place] + cards[place + 1 :]
        if len(cards) > 5 and number_of(fewer) == best:
            cards = fewer
    return _strength(cards, best)


def exactly_two(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    """Two cards from the hand with three from the board."""
    fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    five = min(fives, key=number_of)
    return _strength(five, number_of(five))


def number_of(cards: Pieces) -> int:
    """The evaluator's, of the best five among five to seven."""
    return int(evaluate_cards(*map(IDS.__getitem__, cards)))


def row_of(number: int) -> int:
    return bisect_left(_LAST_NUMBERS, number)


def by_weight(five: Pieces) -> Pieces:
    """Sets and pairs first, and then the highest, with aces high."""
    faces = [card[0] for card in five]
    return tuple(sorted(five, key=lambda card: (faces.count(card[0]), rank(card)), reverse=True))


def _strength(five: Pieces, number: int) -> Strength:
    best = by_weight(five)
    if best[0][0] == "A" and {card[0] for card in five} == set("A5432"):
        best = best[1:] + best[:1]
    return Strength(-number, best)


def _score_of_five(hole: Pieces, board: Pieces, rules: Rules) -> int:
    if rules.get("hole_cards") == "both":
        return _score_of_two(hole, board, rules)
    return -number_of(hole + board)


def _score_of_two(hole: Pieces, board: Pieces, rules: Rules) -> int:
    if len(hole) < 4 or len(board) < 5:
        return exactly_two(hole, board, rules).score
    own, shared = [IDS[card] for card in hole], [IDS[card] for card in board]
    return -int(min([evaluate_omaha_cards(*shared, *four) for four in combinations(own, 4)]))


BEST_FIVE = Ranking(best_five, _score_of_five, name_hand, lambda _: CHART)
EXACTLY_TWO = Ranking(exactly_two, _score_of_two, name_hand, lambda _: CHART)
