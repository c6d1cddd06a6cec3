"""Starting stacks and blind levels, worked out from how long a tournament should last."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from math import log
from typing import NamedTuple

from bot.games.amounts import MOST_CHIPS
from bot.games.durations import duration
from bot.games.refusal import Refusal

SHORTEST = 15 * 60
LONGEST = 8 * 3600
BREAK = 5 * 60

_LEVEL_MINUTES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25)
_STACKS = (2_000, 3_000, 4_000, 5_000, 7_500, 10_000, 15_000, 20_000, 30_000, 50_000)
_BIG_BLINDS = (
    *(100, 150, 200, 300, 400, 500, 600, 800),
    *(n * 10**e for e in range(2, 11) for n in (10, 12, 16, 20, 24, 30, 40, 50, 60, 80)),
    MOST_CHIPS,
)
_ANTES = (0, 25, 50, 75, *(n * 10**e for e in range(1, 11) for n in (10, 15, 20, 30, 40, 50, 75)))
_LEVELS_WITHOUT_ANTES = 3
_GROWTH = 1.4
"""From one level to the next, as near as a round starting stack allows."""
_OVERTIME_GROWTH = 1.5


@dataclass(frozen=True, slots=True)
class Level:
    small_blind: int
    big_blind: int
    ante: int
    """From each player."""
    seconds: int
    rest: int = 0
    """The seconds of break after it."""


class Moment(NamedTuple):
    number: int
    """From 1."""
    level: Level
    resting: bool
    ends: float
    """When the level ends on the clock, or its break if that has begun."""
    next: Level


@dataclass(frozen=True, slots=True)
class Structure:
    """Times are seconds on the tournament's clock, which runs through the breaks."""

    stack: int
    levels: tuple[Level, ...]
    late_until: int
    """When late entry and re-entry close."""

    def at(self, elapsed: float) -> Moment:
        """Past the last planned level the blinds keep rising, with no more breaks."""
        number, level, began = 1, self.levels[0], 0
        while True:
            planned = number < len(self.levels)
            following = self.levels[number] if planned else _overtime(level)
            if not planned and following == level:
                alike = max(0, int((elapsed - began) // level.seconds))
                number, began = number + alike, began + alike * level.seconds
            ends = began + level.seconds
            if elapsed < ends + level.rest:
                resting = elapsed >= ends
                return Moment(number, level, resting, ends + resting * level.rest, following)
            number, level, began = number + 1, following, ends + level.rest


def plan(seconds: int, players: int, game: str, limit: str, reentries: int = 0) -> Structure:
    """`reentries` is how many each player may make."""
    if not SHORTEST <= seconds <= LONGEST:
        raise Refusal(
            f"A tournament lasts from {duration(SHORTEST)} to {duration(LONGEST)}."
            " Choose a length between them."
        )
    length = 60 * _nearest(_LEVEL_MINUTES, 5 * (seconds / 3600) ** 0.7)
    rests = _rests(seconds, length)
    playing = seconds - sum(rests)
    entries = max(players, 2) * (1 + 0.15 * min(reentries, 2))
    depth = _closing_depth(playing, game, limit)
    # A level's blinds are those that the curve has half way through it.
    steps = playing / length - 0.5
    opening = _BIG_BLINDS[0]
    stack = _nearest(_STACKS, opening * _GROWTH**steps * depth / entries)
    growth = (stack * entries / depth / opening) ** (1 / steps)

    levels: list[Level] = []
    big = 0
    for index, rest in enumerate(rests):
        big = _nearest((b for b in _BIG_BLINDS if b > big), opening * growth**index)
        ante = _ante(big) if index >= _LEVELS_WITHOUT_ANTES else 0
        levels.append(Level(big // 2, big, ante, length, rest))
    starts = accumulate(level.seconds + level.rest for level in levels)
    return Structure(stack, tuple(levels), _nearest(starts, seconds / 3))


def _closing_depth(playing: int, game: str, limit: str) -> float:
    """How many big blinds all the chips come to when the last hand is played."""
    return float(12 * (playing / 3600) ** 0.4)


def _rests(seconds: int, length: int) -> list[int]:
    """The break after each level: about one an hour, but none in the last half hour."""
    rests: list[int] = []
    clock = 0
    while clock < seconds:
        clock += length
        due = (sum(rests) // BREAK + 1) * 3600 - BREAK
        rests.append(BREAK if clock + length / 2 >= due and seconds - clock > 40 * 60 else 0)
        clock += rests[-1]
    return rests


def _overtime(level: Level) -> Level:
    big = _nearest(_BIG_BLINDS, level.big_blind * _OVERTIME_GROWTH)
    return replace(level, small_blind=big // 2, big_blind=big, ante=_ante(big), rest=0)


def _ante(big_blind: int) -> int:
    return max(ante for ante in _ANTES if 8 * ante <= big_blind)


def _nearest(choices: Iterable[int], wanted: float) -> int:
    """By ratio."""
    return min(choices, key=lambda choice: abs(log(choice / wanted)))
