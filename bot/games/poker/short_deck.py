"""Short deck's cards and hands: a flush beats a full house, and A-6-7-8-9 is a straight."""

from itertools import combinations

from bot.games.contract import Example
from bot.games.house_rules import Rules
from bot.games.pieces import CARDS, Pieces, rank
from bot.games.poker import ranking
from bot.games.poker.ranking import HandName, Ranking, Strength

PACK = tuple(card for card in CARDS if rank(card) > 5)

_LOWEST_STRAIGHT = frozenset("A6789")
_ORDERS = {
    "under-straight": (0, 1, 2, 4, 3, 5, 6, 7, 8, 9),
    "over-straight": (0, 1, 2, 4, 3, 6, 5, 7, 8, 9),
}
"""The rows of the usual chart, best first, by the house rule `trips`."""
_EXAMPLES = (
    *("As Ks Qs Js Ts", "Th 9h 8h 7h 6h", "Qs Qh Qd Qc 7d", "Ks Kh Kd 8c 8h", "Ad Jd 9d 7d 6d"),
    *("9d 8s 7h 6c Ac", "7s 7h 7c Kd 9s", "Jh Jc 6s 6d Ac", "Ts Td Kh 8c 6s", "Ah Qc Ts 8d 6c"),
)
_HANDS = 10_000
"""More than the evaluator has numbers."""


def _order(rules: Rules) -> tuple[int, ...]:
    return _ORDERS[str(rules.get("trips", "under-straight"))]


def _as_usual(five: Pieces) -> Pieces:
    """In the lowest straight, the ace stands where a full pack has the five."""
    if {card[0] for card in five} != _LOWEST_STRAIGHT:
        return five
    return tuple(card.replace("A", "5") for card in five)


def _scored(hole: Pieces, board: Pieces, rules: Rules) -> tuple[int, Pieces]:
    order, best, chosen = _order(rules), 0, hole
    # Board cards first, so that of equal choices the one that all can see is named.
    for five in combinations(board + hole, 5):
        number = ranking.number_of(_as_usual(five))
        score = (len(order) - order.index(ranking.row_of(number))) * _HANDS - number
        if score > best:
            best, chosen = score, five
    return best, chosen


def _rank(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    score, five = _scored(hole, board, rules)
    best = ranking.by_weight(five)
    return Strength(score, best if _as_usual(best) == best else best[1:] + best[:1])


def _name(best: Pieces) -> HandName:
    return ranking.name_hand(_as_usual(best))


def _chart(rules: Rules) -> tuple[Example, ...]:
    rows = _order(rules)
    return tuple(ranking.CHART[row]._replace(pieces=tuple(_EXAMPLES[row].split())) for row in rows)


SHORT_HANDS = Ranking(_rank, lambda *hand: _scored(*hand)[0], _name, _chart)
