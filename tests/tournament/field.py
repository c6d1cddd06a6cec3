"""A home game's mix of players. Each knows only their own cards, the board and the chips."""

from bisect import bisect_left
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from phevaluator import evaluate_cards

from bot.games.contract import Move
from bot.games.pieces import CARDS, rank

_IDS = {card: index for index, card in enumerate(CARDS)}
_SHORT = 10
"""With this many big blinds or fewer at stake, any raise is the largest allowed."""


class Style(NamedTuple):
    loose: float
    """The share of starting hands that they play, six-handed."""
    bold: float
    """Of the hands that they would call with, the share that they bet or raise."""
    sticky: float
    """How readily they pay after the flop."""
    bluffs: float


STYLES = {
    "rock": Style(0.18, 0.40, 0.8, 0.04),
    "regular": Style(0.26, 0.65, 1.0, 0.20),
    "casual": Style(0.40, 0.35, 1.1, 0.10),
    "station": Style(0.55, 0.15, 1.5, 0.04),
    "gambler": Style(0.55, 0.70, 1.4, 0.35),
}
FIELDS = {
    "mixed": ("rock", "regular", "regular", "casual", "casual", "casual", "station", "gambler"),
    "tight": ("rock", "regular"),
    "wild": ("station", "gambler"),
}
"""Each seat's style is drawn from one of these."""


def choose(style, state, decision, rng):
    """The more big blinds a hand would cost, the better it has to be."""
    seat, chips, big = decision.seat, state.betting, state.setup.min_bet
    call, raising = decision.option("call", "check"), decision.option("bet", "raise")
    rivals = [other for other in chips.live if other != seat]
    at_stake = min(
        chips.stacks[seat] + chips.paid[seat], max(chips.stacks[s] + chips.paid[s] for s in rivals)
    )
    short = at_stake <= _SHORT * big
    if state.board:
        beaten_by = _beaten_by(state, seat)
        width, fading = 1.2 * style.sticky / len(rivals) ** 0.4, 0.6
    else:
        beaten_by = _starting_rank(state.holes[seat])
        width, fading = 1 - (1 - style.loose) ** (6 / (len(rivals) + 1)), 0.4 if short else 0.5

    def worth(more):
        return width / max(1, (chips.paid[seat] + more) / big) ** fading

    if raising and raising.offered:
        to = chips.price + int((chips.pot + call.least) * rng.uniform(0.4, 0.8))
        if short or chips.paid[seat] + to > at_stake / 2:
            to = raising.most
        to = max(raising.least, min(to, raising.most))
        opening = chips.price <= (0 if state.board else big)
        if opening:
            share = worth(big) * (style.bold**0.3 if short else style.bold)
        else:
            share = worth(to - chips.bets[seat]) * style.bold / 2
        bluff = opening and state.board and rng.random() < style.bluffs / len(rivals)
        if bluff or beaten_by < share:
            return Move(seat, raising.verb, to)
    priced_in = (chips.pot / (4 * call.least)) ** 2 if call.least else 1
    if not call.least or beaten_by < max(worth(call.least), min(priced_in, _most(state, short))):
        return Move(seat, call.verb, call.least)
    return Move(seat, "fold")


def _most(state, short):
    """Good odds tempt a short stack with anything, and a deep one only with something."""
    return 1 if short or not state.board else 0.5


def _starting_rank(hole):
    """The share of starting hands that look better."""
    scores = _scores(len(hole))
    return 1 - bisect_left(scores, _score(hole)) / len(scores)


@cache
def _scores(size):
    rng = Random(0)
    return sorted(_score(rng.sample(CARDS, size)) for _ in range(2000))


def _score(hole):
    return sum(sorted(_two_score(*two) for two in combinations(hole, 2))[-3:])


@cache
def _two_score(one, other):
    low, high = sorted((rank(one), rank(other)))
    if low == high:
        return 24 + 2.2 * high
    return 2 * high + low + 3 * (one[1] == other[1]) + (high - low < 3)


def _beaten_by(state, seat):
    """About the share of hands that are ahead. Four to a flush or a straight count for a pair."""
    hole, board = state.holes[seat], tuple(_IDS[card] for card in state.board)
    boards = list(combinations(board, 3)) if state.variant.kept > 2 else [board]
    twos = list(combinations([_IDS[card] for card in hole], 2))
    own = min(evaluate_cards(*two, *some) for two in twos for some in boards)
    others = _others(board)
    ahead = 1 - (1 - (bisect_left(others, own) + 0.5) / (len(others) + 1)) ** len(twos) ** 0.75
    return min(ahead, 0.25) if len(board) < 5 and _drawing(hole, state.board) else ahead


@lru_cache(maxsize=1)
def _others(board):
    rest = [card for card in range(52) if card not in board]
    return sorted(
        evaluate_cards(rest[i], rest[(i + gap) % len(rest)], *board)
        for gap in (7, 20)
        for i in range(len(rest))
    )


def _drawing(hole, board):
    cards = hole + board
    ranks = {rank(card) for card in cards}
    flush = any(sum(card[1] == held[1] for card in cards) == 4 for held in hole)
    return flush or any(ranks.issuperset(range(low, low + 4)) for low in range(2, 11))
