"""Starting stacks and blind levels, worked out from how long a tournament should last."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import log
from typing import NamedTuple

from bot.stored import stored
from bot.text.amounts import MOST_CHIPS, read_amount
from bot.text.durations import duration, read_duration
from bot.text.phrases import Refusal

SHORTEST = 15 * 60
LONGEST = 8 * 3600
BREAK = 5 * 60
ADDON_BREAK = 3 * 60
_LEAST_STACK, _MOST_STACK = 1000, 10_000_000
_SHORTEST_LEVEL, _LONGEST_LEVEL = 60, 3600

_LEVEL_MINUTES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30)
_STACKS = tuple(
    1000 * n for n in (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 100, 150, 200)
)
_BIG_BLINDS = (
    *(n * 10**e for e in range(1, 11) for n in (10, 12, 16, 20, 25, 30, 40, 50, 60, 80)),
    MOST_CHIPS,
)
_ANTES = (0, *(n * 10**e for e in range(11) for n in (10, 15, 20, 25, 30, 40, 50, 60, 75)))
_LEVELS_WITHOUT_ANTES = 3
_BEND = 0.6
"""The blinds rise slowly at first, so that few tournaments end early, and then ever faster, so
that few end late. With no bend they would rise by one ratio throughout."""
_SWINGS = {"no-limit": 1.0, "pot-limit": 0.9, "fixed-limit": 0.4}
"""How fast chips change hands beside no-limit, and below, beside Hold'em."""
_GAME_SWINGS = {"irish": 1.5, "pineapple": 1.25}


@stored("blind level")
class BlindLevel:
    small_blind: int
    big_blind: int
    ante: int
    """From each player."""
    seconds: int
    rest: int = 0
    """The seconds of break after it."""


class Extras(NamedTuple):
    """What a host can ask for besides the length. A `stack` or `level` of 0 is worked out."""

    rebuys: int = 0
    addon: bool = False
    stack: int = 0
    level: int = 0
    table_size: int = 10


_NONE = Extras()


class Moment(NamedTuple):
    number: int
    """From 1."""
    level: BlindLevel
    resting: bool
    ends: float
    """When the level ends on the clock, or its break if that has begun."""
    next: BlindLevel


@stored("structure")
class Structure:
    """Times are seconds on the tournament's clock, which runs through the breaks."""

    stack: int
    levels: tuple[BlindLevel, ...]
    late_until: int
    """When late entry, re-entry and rebuys close."""
    addon_until: int = 0
    """The end of the break that then begins, if there is an add-on."""

    def at(self, elapsed: float) -> Moment:
        """Past the last planned level the blinds about double at each, with no more breaks."""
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


def read_length(text: str) -> int:
    return _checked(read_duration(text, bare="minutes"))


def read_level(text: str) -> int:
    if not _SHORTEST_LEVEL <= (seconds := read_duration(text, bare="minutes")) <= _LONGEST_LEVEL:
        least, most = duration(_SHORTEST_LEVEL), duration(_LONGEST_LEVEL)
        raise Refusal("A level lasts from {least} to {most}.", least=least, most=most)
    return seconds


def read_stack(text: str) -> int:
    if not _LEAST_STACK <= (chips := read_amount(text)) <= _MOST_STACK:
        raise Refusal(
            "A starting stack is {least} to {most}.", least=_LEAST_STACK, most=_MOST_STACK
        )
    return chips


@lru_cache(maxsize=64)  # Every view of a lobby asks for it.
def plan(
    seconds: int, players: int, game: str, limit: str, reentries: int = 0, extras: Extras = _NONE
) -> Structure:
    """`reentries` is how many each player may make."""
    length = extras.level or 60 * _nearest(_LEVEL_MINUTES, 1 + _checked(seconds) / 840)
    rests = _rests(seconds, length)
    playing = seconds - sum(rests)
    hours, players = playing / 3600, max(players, 2)
    swing = _SWINGS[limit] * _GAME_SWINGS.get(game, 1)
    # Both are in big blinds, and are fitted to simulated tournaments: see docs/structures.md.
    stack_at_start = 300 * swing * hours**0.8 * (5 / (players - 1)) ** 0.65
    all_chips_at_end = 62 * swing * (hours - 0.07) * (5 / (players - 1)) ** 0.33

    opening = _BIG_BLINDS[0]
    stack = extras.stack or _nearest(_STACKS, opening * stack_at_start)
    chips = stack * players * (1 + 0.1 * min(reentries, 2))
    rise = chips / all_chips_at_end / opening
    levels: list[BlindLevel] = []
    big = 0
    for index, rest in enumerate(rests):
        along = index / (playing / length - 0.5)
        wanted = opening * rise ** (along * (1 - _BEND + _BEND * along))
        big = _nearest((b for b in _BIG_BLINDS if big < b <= max(2 * big, opening)), wanted)
        ante = _ante(big) if index >= _LEVELS_WITHOUT_ANTES else 0
        levels.append(BlindLevel(big // 2, big, ante, length, rest))
    starts = [*accumulate(level.seconds + level.rest for level in levels)]
    late_until = _nearest(starts, seconds / 3)
    if not extras.addon:
        return Structure(stack, tuple(levels), late_until)
    last = starts.index(late_until)
    late_until -= levels[last].rest
    levels[last] = replace(levels[last], rest=levels[last].rest or ADDON_BREAK)
    return Structure(stack, tuple(levels), late_until, late_until + levels[last].rest)


def _checked(seconds: int) -> int:
    if not SHORTEST <= seconds <= LONGEST:
        times = {"least": duration(SHORTEST), "most": duration(LONGEST), "asked": duration(seconds)}
        raise Refusal("A tournament lasts from {least} to {most}, not {asked}.", **times)
    return seconds


def _rests(seconds: int, length: int) -> list[int]:
    """The break after each level: about one an hour, but none near the end."""
    rests: list[int] = []
    clock = 0
    while clock < seconds:
        clock += length
        due = (len(rests) + 1) % round(3600 / length) == 0
        rests.append(BREAK if due and seconds - clock >= 40 * 60 else 0)
        clock += rests[-1]
    return rests


@lru_cache
def _overtime(level: BlindLevel) -> BlindLevel:
    big = _nearest(_BIG_BLINDS, 2 * level.big_blind)
    return replace(level, small_blind=big // 2, big_blind=big, ante=_ante(big), rest=0)


def _ante(big_blind: int) -> int:
    return max(ante for ante in _ANTES if 8 * ante <= big_blind)


def _nearest(choices: Iterable[int], wanted: float) -> int:
    """By ratio."""
    return min(choices, key=lambda choice: abs(log(choice / wanted)))
