"""What the betting says about a hand.

A hand's standing is its place among the hands that its player could hold, from 0 for the worst to
1 for the best. No move rules a hand out, because people bluff, trap and blunder.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.games.poker.view import BettingMove, PokerView
from bot.players.poker.fast_ranking import FLOP
from bot.players.poker.starting_hands import SHORT, opening, pushing, reraising

BANDS = 100
"""Starting hands are weighed in this many equal bands, the best first."""

_BLUFFS_BELOW = 0.25
"""Bluffs come from below this standing."""


class PreflopMove(NamedTuple):
    seat: int
    plays: float
    """The share of hands that are good enough for it."""
    better: float
    """The share that would usually have raised instead."""


def big_blind(view: PokerView) -> int:
    """Or the last straddle."""
    return max(view.min_bet, view.turns[0].price if view.turns else view.price)


def entries(view: PokerView) -> tuple[list[PreflopMove], float | None]:
    """The moves before the flop, and the share of hands that the last raise there stands for."""
    seats, blind = len(view.players), big_blind(view)
    found: list[PreflopMove] = []
    acted: set[int] = set()
    raised: float | None = None
    for turn in (turn for turn in view.turns if not turn.board):
        move, again = turn.acted, turn.acted.seat in acted
        acted.add(move.seat)
        behind, blinds = seats - len(acted), move.total / blind
        if move.verb == "raise":
            if raised is not None:
                short = move.all_in and blinds <= 2 * SHORT
                raised = max(0.025, reraising(raised) * (1.6 if short else 0.75))
            elif blinds > 5 + len(found) or move.all_in:
                raised = pushing(behind, blinds) * min(1, 2 * SHORT / blinds) ** 0.5
            else:
                raised = min(opening(behind, seats), 0.3 if found else 0.65)
            found.append(PreflopMove(move.seat, raised, 0))
        elif move.verb == "call" and raised is not None:
            invested = again or move.added < move.total
            plays = raised + 0.25 * min(1, 3 / blinds) if invested else raised * 0.6 + 0.1
            found.append(PreflopMove(move.seat, min(0.85, plays), reraising(raised)))
        elif move.verb != "fold":
            plays = 1 if move.verb == "check" else min(1, 0.3 + opening(behind, seats))
            found.append(PreflopMove(move.seat, plays, 0.15))
    return found, raised


def starting_weights(moves: Sequence[PreflopMove]) -> list[float]:
    """By band, for one player's moves."""
    weights = [1.0] * BANDS
    for _, plays, better in moves:
        for band in range(BANDS):
            place = (band + 0.5) / BANDS
            fits = max(0, min(1, (1.3 * plays - place) / (0.6 * plays)))
            stray = 0.12 * plays + 0.06 * (place < 4 * plays)
            weights[band] *= max(fits, stray) * (0.35 if place < better else 1)
    return weights


def wildness(view: PokerView, seat: int) -> float:
    """The chance that a player is betting whatever they hold. It starts remote, and each bet and
    raise multiplies it by how seldom a careful player would make one."""
    odds, raised = 0.005, False
    for turn in view.turns:
        verb = turn.acted.verb
        if turn.acted.seat == seat:
            opens = verb == "raise" and not raised and not turn.board and view.has_board
            odds *= 1.5 if opens else {"bet": 2.2, "raise": 4.5}.get(verb, 0.05)
        raised = raised or verb == "raise"
    return odds / (1 + odds)


def folding(risk: float, pot: float, rivals: int) -> float:
    """The standing below which each rival folds to a bet: a little short of paying for a bluff."""
    return float((0.9 * risk / (risk + pot)) ** (rivals**-0.5))


def tells(view: PokerView, seat: int, board: int) -> Iterator[Callable[[float], float]]:
    """For each of a player's moves on this board, how likely it is from each standing."""
    rivals = len(view.players) - 1
    for turn in view.turns:
        if turn.acted.seat == seat and turn.board == board:
            yield _tell(turn, rivals)
        rivals -= turn.acted.verb == "fold"


def narrowed(weights: Sequence[float], tell: Callable[[float], float]) -> list[float]:
    """Of hands in order, the worst first."""
    total, below = sum(weights), accumulate(weights, initial=0.0)
    return [w * tell((under + w / 2) / total) for under, w in zip(below, weights, strict=False)]


def _tell(turn: BettingMove, rivals: int) -> Callable[[float], float]:
    move = turn.acted
    if move.verb == "check":
        # Without a board there is no later round to trap in.
        traps = 0.4 if turn.board else 0.2
        return lambda standing: traps if standing > 0.65 else 1
    owed = max(1, turn.price - (move.total - move.added))
    if move.verb in ("call", "fold"):
        bar = folding(owed, max(owed / 8, turn.pot - owed), rivals)
        if move.verb == "fold":
            return lambda standing: 1 if standing < bar else 0.1
        return lambda standing: 0.15 if standing < bar else 0.55 if standing > 0.9 else 1
    size = (move.total - turn.price) / max(1, turn.pot + (owed if turn.price else 0))
    value = 0.55 / (1 + 0.55 * size) / rivals**0.5 * (0.55 if turn.price else 1)
    bluffs = value * size / (1 + size) * (0.45 if turn.price else 0.7) / rivals**0.5
    thin = 0.2 * value / (1 - value - _BLUFFS_BELOW)
    if turn.board not in (FLOP, FLOP + 1):
        # With no cards to come, a bluff has no second way to win, and people make fewer.
        bluffs, thin = 0.65 * bluffs, 0.65 * thin
    weakest = max(thin, bluffs / _BLUFFS_BELOW)
    return lambda standing: (
        1 if standing > 1 - value else thin if standing > _BLUFFS_BELOW else weakest
    )
