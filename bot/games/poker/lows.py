"""The low rankings: ace-to-five, eight or better, deuce-to-seven and badugi.

Lows compare from the highest card down. As in any ranking, the higher score wins.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import combinations, product

from bot.frozen import replace
from bot.games.house_rules import Rules
from bot.games.pieces import Piece, Pieces, face, rank, suit
from bot.games.poker.ranking import (
    RANK_NAMES,
    HandName,
    Ranking,
    Strength,
    by_weight,
    examples,
    name_hand,
    number_of,
)
from bot.text.phrases import Phrase, phrase

NO_LOW = Strength(0, ())
"""Of a hand that does not qualify. Every hand that does scores more."""
HIGHEST_LOW_CARD = 8

_ACES_LOW = {letter: number for number, letter in enumerate("A23456789TJQK", 1)}
_BASE = 16
_WORST = _BASE**7
_WHEEL = frozenset("A5432")
_HIGH_CARD = 9
"""Its row in the chart of high hands."""


def low_rank(card: Piece) -> int:
    """1 to 13, ace low."""
    return _ACES_LOW[card[0]]


def _digits(numbers: Iterable[int]) -> int:
    total = 0
    for number in numbers:
        total = total * _BASE + number
    return total


def _highest_first(cards: Pieces) -> Pieces:
    """With any pairs at the front."""
    ranks = [low_rank(card) for card in cards]
    return tuple(sorted(cards, key=lambda c: (ranks.count(low_rank(c)), low_rank(c)), reverse=True))


def name_low(best: Pieces) -> HandName:
    top, second = (RANK_NAMES[rank(card) - 2][0] for card in best[:2])
    name = phrase("{top}-{second:lower} low", top=top, second=second)
    figures = phrase("{top}-{second} low", top=face(best[0]), second=face(best[1]))
    return HandName(0, name, name, figures, figures, len(best))


def _spoiled(best: Pieces) -> HandName:
    """A pair or worse goes by its usual name. None of its cards is worth lighting up."""
    name = name_hand(best)
    return name._replace(full=name.short, defining=0)


# Ace-to-five


def _five_score(ranks: Iterable[int]) -> int:
    five = list(ranks)
    ordered = sorted(five, key=lambda one: (five.count(one), one), reverse=True)
    return _WORST - _digits((five.count(ordered[0]), five.count(ordered[3]), *ordered))


@lru_cache(maxsize=16384)
def _best_of_ranks(ranks: tuple[int, ...]) -> int:
    different = sorted(set(ranks))
    if len(different) >= 5:
        return _five_score(different[:5])
    return max(map(_five_score, combinations(ranks, 5)))


def _ace_to_five_score(hole: Pieces, board: Pieces, rules: Rules) -> int:
    return _best_of_ranks(tuple(sorted([_ACES_LOW[card[0]] for card in hole + board])))


def _ace_to_five(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    five = max(combinations(board + hole, 5), key=lambda one: _five_score(map(low_rank, one)))
    return Strength(_five_score(map(low_rank, five)), _highest_first(five))


def _ace_to_five_name(best: Pieces) -> HandName:
    return _spoiled(best) if best[0][0] == best[1][0] else name_low(best)


# Eight or better


def _low_ranks(cards: Pieces) -> frozenset[int]:
    return frozenset([low for card in cards if (low := _ACES_LOW[card[0]]) <= HIGHEST_LOW_CARD])


def _any_low(own: frozenset[int], shared: frozenset[int]) -> tuple[int, Iterable[int]]:
    """The score, and the ranks that come from the hand."""
    five = sorted(own | shared)[:5]
    return (_best_of_ranks(tuple(five)), set(five) - shared) if len(five) == 5 else (0, ())


@lru_cache(maxsize=16384)
def _low_with_two(own: frozenset[int], shared: frozenset[int]) -> tuple[int, Iterable[int]]:
    """The same, from exactly two of the hand and three of the board."""
    ways = product(combinations(own, 2), combinations(shared, 3))
    lows = [(_five_score(two + three), two) for two, three in ways if not set(two) & set(three)]
    return max(lows, default=(0, ()))


_Search = Callable[[frozenset[int], frozenset[int]], tuple[int, Iterable[int]]]


def _qualified_score(search: _Search, hole: Pieces, board: Pieces, rules: Rules) -> int:
    return search(_low_ranks(hole), _low_ranks(board))[0]


def _qualified(search: _Search, hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    score, ranks = search(_low_ranks(hole), _low_ranks(board))
    if not score:
        return NO_LOW
    own = {low_rank(card): card for card in hole if low_rank(card) in ranks}
    shared = {low_rank(card): card for card in board if low_rank(card) not in own}
    rest = [shared[low] for low in sorted(shared)][: 5 - len(own)]
    return Strength(score, _highest_first((*own.values(), *rest)))


def low_cards(cards: Pieces) -> int:
    """How many different ranks among them could be part of a qualifying low."""
    return len(_low_ranks(cards))


# Deuce-to-seven


def _is_wheel(five: Pieces) -> bool:
    return {card[0] for card in five} == _WHEEL


def _as_ace_high(wheel: Pieces) -> Pieces:
    """The evaluator takes A-5-4-3-2 for a straight, and this is the hand just above it."""
    return tuple(card.replace("5", "6") for card in wheel)


def _deuce_to_seven_score(hole: Pieces, board: Pieces, rules: Rules) -> int:
    return 2 * number_of(_as_ace_high(hole)) + 1 if _is_wheel(hole) else 2 * number_of(hole)


def _deuce_to_seven(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    return Strength(_deuce_to_seven_score(hole, board, rules), by_weight(hole))


def _deuce_to_seven_name(best: Pieces) -> HandName:
    usual = _as_ace_high(best) if _is_wheel(best) else best
    return name_low(best) if name_hand(usual).row == _HIGH_CARD else _spoiled(usual)


# Badugi


def _badugi(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    cards = sorted(hole, key=low_rank, reverse=True)
    for size in range(len(cards), 1, -1):
        sets = [
            Strength(size * _WORST - _digits(map(low_rank, some)), some)
            for some in combinations(cards, size)
            if len({card[0] for card in some}) == size == len(set(map(suit, some)))
        ]
        if sets:
            return max(sets)
    return Strength(_WORST - low_rank(cards[-1]), (cards[-1],))


_BADUGI_NAMES: dict[int, tuple[Phrase, Phrase]] = {
    4: (phrase("Badugi, {top:lower} high"), phrase("{face} badugi")),
    3: (phrase("Three-card hand, {top:lower} high"), phrase("3-card {face}")),
    2: (phrase("Two-card hand, {top:lower} high"), phrase("2-card {face}")),
    1: (phrase("One-card hand, {top:lower} high"), phrase("1-card {face}")),
}


def _badugi_name(best: Pieces) -> HandName:
    values = {"top": RANK_NAMES[rank(best[0]) - 2][0], "face": face(best[0])}
    name, brief = (replace(one, values=values) for one in _BADUGI_NAMES[len(best)])
    return HandName(4 - len(best), name, name, brief, brief, len(best))


_GOOD_LOWS = examples(
    (phrase("Five-four, the best"), "5h 4h 3d 2c As", 5),
    (phrase("Six-four"), "6s 4d 3c 2h Ad", 5),
    (phrase("Seven-five"), "7c 5s 4h 3d 2s", 5),
    (phrase("Seven-six"), "7d 6h 3s 2c Ah", 5),
    (phrase("Eight-seven"), "8s 7h 6d 5c 4s", 5),
)
_EIGHT_CHART = _GOOD_LOWS + examples((phrase("No low, with a nine"), "9d 4s 3h 2d Ac", 1))
_RAZZ_CHART = _GOOD_LOWS + examples(
    (phrase("King-queen"), "Kd Qs 9h 4c 2d", 5),
    (phrase("Pair"), "As Ad 4h 3c 2s", 2),
    (phrase("Two pair"), "3s 3d 2h 2c As", 4),
)
_DEUCE_CHART = examples(
    (phrase("Seven-five, the best"), "7s 5h 4d 3c 2s", 5),
    (phrase("Seven-six"), "7h 6d 4c 3s 2h", 5),
    (phrase("Eight-five"), "8d 5c 4s 3h 2d", 5),
    (phrase("King-queen"), "Kc Qs 9h 4d 2c", 5),
    (phrase("Ace-five"), "As 5h 4d 3c 2s", 5),
    (phrase("Pair"), "2h 2d 5c 4s 3h", 2),
    (phrase("Straight"), "6d 5c 4s 3h 2d", 5),
    (phrase("Flush"), "7c 5c 4c 3c 2c", 5),
)
_BADUGI_CHART = examples(
    (phrase("The best badugi"), "4s 3h 2d Ac", 4),
    (phrase("Badugi, eight high"), "8h 6d 3c 2s", 4),
    (phrase("Badugi, king high"), "Kd Qc Js Th", 4),
    (phrase("Three cards"), "3c 2s Ah 7h", 3),
    (phrase("Two cards"), "2d As 2h 9s", 2),
    (phrase("One card"), "Ac 5c 9c Kc", 1),
)


def _eight_or_better(search: _Search) -> Ranking:
    ways = partial(_qualified, search), partial(_qualified_score, search)
    return Ranking(*ways, name_low, lambda _: _EIGHT_CHART)


EIGHT_OR_BETTER = _eight_or_better(_any_low)
EIGHT_OR_BETTER_WITH_TWO = _eight_or_better(_low_with_two)
ACE_TO_FIVE = Ranking(_ace_to_five, _ace_to_five_score, _ace_to_five_name, lambda _: _RAZZ_CHART)
DEUCE_TO_SEVEN = Ranking(
    _deuce_to_seven, _deuce_to_seven_score, _deuce_to_seven_name, lambda _: _DEUCE_CHART
)
BADUGI_HANDS = Ranking(
    _badugi, lambda *hand: _badugi(*hand).score, _badugi_name, lambda _: _BADUGI_CHART
)
