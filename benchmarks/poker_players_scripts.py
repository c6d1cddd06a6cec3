"""Scripted opponents. They share no judgement with the computer players."""

from collections import Counter
from itertools import combinations

from bot.games.contract import Move
from bot.games.options import move_for
from bot.games.pieces import rank, suit
from bot.games.poker.typed_bets import pot_raise
from bot.games.tiles import is_double

MONSTER, GOOD, DRAW, FAIR, NOTHING = range(5)
STRAIGHT_FLUSH, FLUSH, STRAIGHT, THREE, TWO_PAIR, PAIR = 1, 4, 5, 6, 7, 8
"""Rows of the chart."""


def _stay(decision):
    """Checks or calls. At a discard, keeps the two that make the best hand with the flop.
    In a draw, stands pat."""
    option = decision.option("check", "call")
    return move_for(decision, option) if option else decision.on_timeout


def _bet(view, decision, share):
    more = decision.option("bet", "raise")
    if not more or not more.offered:
        return _stay(decision)
    return Move(decision.seat, more.verb, pot_raise(view, decision.seat, more, share))


def always_call(look, decision, rng):
    return _stay(decision)


def always_raise(look, decision, rng):
    """The size of the pot."""
    return _bet(look(), decision, 1)


def at_random(look, decision, rng):
    """Any offered move, and any bet from the least to the pot."""
    option = rng.choice([option for option in decision.options if option.offered])
    if option.verb in ("bet", "raise"):
        return _bet(look(), decision, rng.random())
    return move_for(decision, option)


def tight_aggressive(look, decision, rng):
    """Raises the hands that it plays, more of them late and heads-up. Then it bets good hands and
    draws, follows up its raise on most flops, and calls by the price."""
    if decision.option("discard"):
        return _discard(look(), decision)
    view, call = look(), decision.option("call")
    price = call.least / (view.pot + call.least) if call else 0
    bettors = [t for t in view.turns if t.acted.verb in ("bet", "raise")]
    raises = sum(turn.board == len(view.board) for turn in bettors)
    if view.has_board and not view.board:
        return _before_flop(view, decision, raises, price)
    own = view.players[decision.seat]
    grade = _cards(view, own.pieces, own.name.row) if view.board else _tiles(own)
    if not call:
        led = len(view.board) == 3 and bettors and bettors[-1].acted.seat == decision.seat
        bluffs = grade == NOTHING and rng.random() < (0.65 if led else 0.1)
        return _bet(view, decision, 0.66) if grade <= DRAW or bluffs else _stay(decision)
    if grade == MONSTER:
        return _bet(view, decision, 0.8) if raises < 3 else _stay(decision)
    most = {GOOD: 0.42, DRAW: 0.34 if len(view.board) == 3 else 0.26, FAIR: 0.3, NOTHING: 0.1}
    if not view.board:
        most[FAIR] = 0.35
    calls = price <= most[grade] - 0.1 * (raises - 1)
    return _stay(decision) if calls else decision.on_timeout


def _before_flop(view, decision, raises, price):
    hole, seats = view.players[decision.seat].pieces, len(view.players)
    points = max(_points(*two) for two in combinations(hole, 2)) - 1.5 * (len(hole) - 2)
    wanted = 3.5 if seats == 2 else 6 if decision.seat in (0, 1, seats - 2, seats - 1) else 8
    if points >= min(14, wanted + 4.5 * raises + 2 * (not decision.option("call"))):
        return _bet(view, decision, 0.8)
    calls = raises and points >= min(12, wanted + 3 * raises - 2 + 6 * (price > 0.42))
    return _stay(decision) if calls else decision.on_timeout


def _points(one, other):
    """Bill Chen's count for two cards."""
    low, high = sorted((rank(one), rank(other)))
    points = {14: 10, 13: 8, 12: 7, 11: 6}.get(high, high / 2)
    if low == high:
        return max(5, 2 * points)
    gap = high - low - 1
    points += 2 * (suit(one) == suit(other)) + (gap < 2 and high < 12)
    return points - (0, 1, 2, 4, 5)[min(gap, 4)]


def _cards(view, hole, row):
    board, omaha = view.board, view.game == "omaha"
    ranks, shared = Counter(map(rank, hole)), Counter(map(rank, board))
    paired, flushing = max(shared.values()) > 1, max(Counter(map(suit, board)).values())
    hits = [r for r in ranks if r in shared or ranks[r] > 1]
    if row < FLUSH and hits:
        return MONSTER
    if row in (STRAIGHT_FLUSH, FLUSH, STRAIGHT):
        beatable = flushing > 3 or (omaha and (paired or (flushing > 2 and row != FLUSH)))
        return GOOD if beatable else MONSTER
    if row == THREE and hits:
        return GOOD if flushing > (2 if omaha else 3) else MONSTER
    if row == TWO_PAIR and not paired:
        return MONSTER if view.game == "holdem" and flushing < 3 else GOOD
    if hits and max(hits) >= max(shared) and not omaha:
        return GOOD
    if len(board) < 5 and _draws(hole, board):
        return DRAW
    return FAIR if hits and (not omaha or max(hits) >= max(shared)) else NOTHING


def _draws(hole, board):
    """Four to a flush or an open-ended straight."""
    for two in combinations(hole, 2):
        suits, ranks = Counter(map(suit, two + board)), set(map(rank, two + board))
        if suit(two[0]) == suit(two[1]) and suits[suit(two[0])] == 4:
            return True
        runs = (set(range(low, low + 4)) for low in range(2, 11))
        if any(run <= ranks and not run <= set(map(rank, board)) for run in runs):
            return True
    return False


def _discard(view, decision):
    """Keeps the best made hand, unless that is weak and there is a draw."""
    own = view.players[decision.seat]
    if _cards(view, own.pieces, own.name.row) == DRAW:
        for option in decision.options:
            if _draws(tuple(card for card in own.pieces if card not in option.pieces), view.board):
                return move_for(decision, option)
    return decision.on_timeout


def _tiles(own):
    doubles = sorted(filter(is_double, own.pieces))
    if own.name.row < PAIR:
        return MONSTER
    if len(doubles) == 2:
        return GOOD
    return FAIR if doubles and doubles[0] >= "5-5" else NOTHING


SCRIPTS = {
    "always-call": always_call,
    "always-raise": always_raise,
    "random": at_random,
    "tight-aggressive": tight_aggressive,
}
