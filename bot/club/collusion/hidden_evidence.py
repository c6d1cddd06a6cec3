"""What hidden cards show: each chance that a player had to favour another, and if they took it."""

from bisect import bisect
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.club.collusion.betting_turns import BettingTurn, turns
from bot.club.collusion.hand_strength import drawing, score, strength, tiles
from bot.games.contract import Setup
from bot.games.facts import Facts, seen_by

FlagKind = Literal["dumping", "soft play", "squeezing"]


class Spot(NamedTuple):
    """A sort of chance. Players are compared with themselves within one sort."""

    kind: FlagKind
    name: str
    usual: float
    """Roughly how often honest players take it."""
    lean: float
    """How that moves, in log odds, with a player's looseness or passiveness."""


class Chance(NamedTuple):
    spot: Spot
    rival: int
    taken: bool
    favours: bool = True
    """Whether it is taking the chance that favours the rival, or passing it."""
    odd: bool = False
    """What the player did is plain enough to be counted for an admin."""


class Occasion(NamedTuple):
    """A play that the whole table saw, and that hidden cards could make suspect."""

    kind: FlagKind
    rival: int


_GRADES = ("hopeless", "weak", "fair", "strong", "great")
_HOPELESS, _WEAK, _FAIR, _STRONG, _GREAT = range(len(_GRADES))
_GRADE_LIMITS = (0.35, 0.55, 0.8, 0.92)


def _graded(kind: FlagKind, name: str, lean: float, *usual: float) -> list[Spot]:
    rates = zip(_GRADES, usual, strict=True)
    return [Spot(kind, f"{name}, {grade}", rate, lean) for grade, rate in rates]


_FOLDS_FIRST = _graded("dumping", "folds before the flop", -1.6, 0.8, 0.6, 0.3, 0.1, 0.02)
_FOLDS_EARLY = _graded("dumping", "folds on the flop or turn", -1.6, 0.8, 0.6, 0.25, 0.04, 0.01)
_FOLDS_LAST = _graded("dumping", "folds at the end", -1.6, 0.75, 0.45, 0.1, 0.02, 0.005)
GOOD_AT_THE_END, POOR_AT_THE_END = _FOLDS_LAST[_FAIR:], _FOLDS_LAST[:_FAIR]
_LIMPS = _graded("soft play", "does not open", 1, 0.88, 0.8, 0.6, 0.4, 0.35)
_CHECKS = _graded("soft play", "checks", 1, 0.9, 0.85, 0.65, 0.45, 0.35)
_CALLS_FIRST = _graded("soft play", "does not re-raise", 1, 0.96, 0.95, 0.92, 0.8, 0.5)
_CALLS = _graded("soft play", "does not raise", 1, 0.96, 0.95, 0.87, 0.65, 0.45)
_RAISES_FIRST = Spot("squeezing", "re-raises before the flop", 0.05, 1)
_RAISES = Spot("squeezing", "raises after the flop", 0.05, 1)


def chances(setup: Setup, facts: Facts) -> tuple[tuple[Chance, ...], ...]:
    """By seat."""
    found: list[list[Chance]] = [[] for _ in setup.stacks]
    for turn, rival in _against_one(setup, facts):
        grade = bisect(_GRADE_LIMITS, strength(setup, turn.holes[turn.seat], turn.board))
        own = found[turn.seat]
        if _could_dump(turn):
            own += _dumping(setup, turn, rival, grade)
        if _could_play_softly(setup, turn):
            own.append(_soft_play(setup, turn, rival, grade))
        if _could_squeeze(turn) and grade < _STRONG:
            spot = _RAISES if turn.board else _RAISES_FIRST
            own.append(Chance(spot, rival, turn.raised, odd=turn.raised))
    return tuple(map(tuple, found))


def occasions(setup: Setup, facts: Facts) -> tuple[tuple[Occasion, ...], ...]:
    """By seat."""
    found: list[list[Occasion]] = [[] for _ in setup.stacks]
    for turn, rival in _against_one(setup, seen_by(facts, None)):
        own = found[turn.seat]
        if _could_dump(turn):
            own.append(Occasion("dumping", rival))
        if _could_play_softly(setup, turn) and not turn.raised:
            own.append(Occasion("soft play", rival))
        if _could_squeeze(turn) and turn.raised:
            own.append(Occasion("squeezing", rival))
    return tuple(map(tuple, found))


def _against_one(setup: Setup, facts: Facts) -> Iterator[tuple[BettingTurn, int]]:
    for turn in turns(facts, setup.stacks):
        rival = min(turn.rivals) if len(turn.rivals) == 1 else turn.bettor
        if rival is not None:
            yield turn, rival


def _could_dump(turn: BettingTurn) -> bool:
    return turn.bettor is not None and not turn.raised


def _could_play_softly(setup: Setup, turn: BettingTurn) -> bool:
    """At a table of two there is nobody to cheat, and anyone may stop raising after a raise."""
    return turn.may_raise and len(setup.stacks) > 2 and turn.raises < 2


def _could_squeeze(turn: BettingTurn) -> bool:
    return turn.may_raise and len(turn.rivals) > 1


def _dumping(setup: Setup, turn: BettingTurn, bettor: int, grade: int) -> Iterator[Chance]:
    folded, hole = turn.verb == "fold", turn.holes[turn.seat]
    odd = grade >= _STRONG if folded else grade == _HOPELESS
    if tiles(setup) or len(turn.board) == 5:
        # An honest player cannot know who is ahead, and one who is dumping often does.
        ahead = score(setup, hole, turn.board) > score(setup, turn.holes[bettor], turn.board)
        yield Chance(_FOLDS_LAST[grade], bettor, folded, ahead, odd)
    elif grade >= _STRONG or not drawing(hole, turn.board):
        spot = (_FOLDS_EARLY if turn.board else _FOLDS_FIRST)[grade]
        yield Chance(spot, bettor, folded, grade >= _STRONG, odd)


def _soft_play(setup: Setup, turn: BettingTurn, rival: int, grade: int) -> Chance:
    first = not turn.board and not tiles(setup)
    if turn.bettor is None:
        spots = _LIMPS if first else _CHECKS
    else:
        spots = _CALLS_FIRST if first else _CALLS
    return Chance(spots[grade], rival, not turn.raised, odd=grade >= _STRONG and not turn.raised)
