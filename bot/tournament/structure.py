"""Starting stacks and blind levels, worked out from how long a tournament should last.

The length gives a level's duration, the starting depth, and how many big blinds all the chips
should come to at the end. The blinds then climb a ladder of round numbers between those two depths,
and no planned level more than doubles the last.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import log
from typing import NamedTuple

from bot.frozen import replace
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
_FEWEST_LEVELS, _MOST_LEVELS = 4, 60

_LEVEL_MINUTES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30)
_STACKS = tuple(
    1000 * n for n in (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 100, 150, 200)
)
_DEEP_STACKS = tuple(n * 10**e for e in (4, 5) for n in (25, 30, 40, 50, 60, 75, 100, 150, 200))
"""For a host's many short levels, through which the blinds must keep rising."""
_OPENING = 100
_OPENINGS = (2, 4, *(n * 10**e for e in range(6) for n in (10, 20, 30, 50)))
"""The first big blind for a host's own stack, which may also need the smallest below."""
_SMALLEST_BIG_BLINDS = (2, 4, 6, 8, 10, 12, 16, 20, 24, 30, 40, 50, 60, 80)
_BIG_BLINDS = (
    *_SMALLEST_BIG_BLINDS,
    *(n * 10**e for e in range(1, 11) for n in (10, 12, 16, 20, 25, 30, 40, 50, 60, 80)),
    MOST_CHIPS,
)
_CLOSE_BIG_BLINDS = tuple(
    sorted(
        {
            *_BIG_BLINDS,
            *(14, 18, 28, 36, 44, 56, 70, 90),
            *(n * 10**e for e in range(1, 11) for n in (11, 14, 18, 22, 28, 35, 45, 55, 70, 90)),
        }
    )
)
_MANY_LEVELS = 20
"""With more than this, a host's levels go up in the closer steps."""
_ANTES = (0, *(n * 10**e for e in range(11) for n in (10, 15, 20, 25, 30, 40, 50, 60, 75)))
_LEVELS_WITHOUT_ANTES = 3
_SHALLOWEST = 20
"""A starting stack, in big blinds."""
_STEEPEST = 1.6
"""The average rise from level to level, past which the stacks start shorter instead."""
_BEND = 0.6
"""The blinds rise slowly at first, so that few tournaments end early, and then ever faster, so
that few end late. With no bend they would rise by one ratio throughout."""
_SWINGS = {"no-limit": 1.0, "pot-limit": 0.9, "fixed-limit": 0.4}
"""How fast chips change hands beside no-limit, and below, beside Hold'em."""
_GAME_SWINGS = {"irish": 1.5, "pineapple": 1.25, "five-card-draw": 3}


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
    check(seconds, extras)
    players, swing = max(players, 2), _SWINGS[limit] * _GAME_SWINGS.get(game, 1)
    # Ten share one table, where a larger field would sit nine to each.
    seats = 10 if (players, extras.table_size) == (10, 9) else min(players, extras.table_size)
    tables = players / seats
    length = extras.level or _level_length(seconds, tables)
    rests, late = _rests(seconds, length, extras.addon)
    playing = seconds - sum(rests)
    stacks = players * _stacks_bought(reentries, extras)
    at_start, at_end = _depths(playing, seats, tables, swing)
    ladder = _ladder(len(rests), extras)
    if extras.level or tables > 1:
        # Start deep enough for the blinds to rise at every level, and no deeper than they can cut.
        least = ladder[ladder.index(_OPENING) + len(rests) - 1] / _OPENING * at_end / stacks
        most = _STEEPEST ** (playing / length - 0.5) * at_end / stacks
        at_start = max(_SHALLOWEST, least, min(at_start, most))
    usual = _STACKS + _DEEP_STACKS if extras.level else _STACKS
    stack = extras.stack or _nearest(usual, _OPENING * at_start)
    opening = _opening(stack, at_start) if extras.stack else _OPENING

    rise = stack * stacks / at_end / opening
    bigs = _big_blinds(ladder, opening, rise, len(rests), playing / length - 0.5, tables)
    levels = tuple(
        BlindLevel(big // 2, big, _ante(big) if at >= _LEVELS_WITHOUT_ANTES else 0, length, rest)
        for at, (big, rest) in enumerate(zip(bigs, rests, strict=True))
    )
    resumes = sum(length + rest for rest in rests[: late + 1])
    if extras.addon:
        return Structure(stack, levels, resumes - rests[late], resumes)
    return Structure(stack, levels, resumes)


def check(seconds: int, extras: Extras) -> None:
    """Refuses a host's level or stack that cannot suit the length. It goes by neither the field nor
    the game, so that a tournament which has opened can always start."""
    length = extras.level or _level_length(_checked(seconds), 1)
    rests, _ = _rests(_checked(seconds), length, extras.addon)
    times = {"level": duration(length), "length": duration(seconds)}
    if seconds < _FEWEST_LEVELS * length:
        raise Refusal(
            "With {level} a level, a tournament of {length} would have fewer than {fewest} levels."
            " Make the levels shorter, or the tournament longer.",
            fewest=_FEWEST_LEVELS,
            **times,
        )
    if len(rests) > _MOST_LEVELS:
        raise Refusal(
            "With {level} a level, a tournament of {length} would have more than {most} levels."
            " Make the levels longer, or the tournament shorter.",
            most=_MOST_LEVELS,
            **times,
        )
    # Even from the smallest blinds, six such stacks must outlast most of the levels.
    _, at_end = _depths(seconds - sum(rests), 6, 1, 1)
    least = _ladder(len(rests), extras)[len(rests) - 1] * at_end / 6 / 2
    if 0 < extras.stack < least:
        raise Refusal(
            "A starting stack of {stack} is too small to last {length} with {level} a level. Give"
            " {least} or more, or make the tournament shorter.",
            stack=extras.stack,
            least=min(chips for chips in _STACKS + _DEEP_STACKS if chips >= least),
            **times,
        )


def _level_length(seconds: int, tables: float) -> int:
    """A larger field has further for its blinds to climb, and so more and shorter levels."""
    minutes = (1 + seconds / 840) / tables**0.2
    return 60 * _nearest((1, *_LEVEL_MINUTES) if tables > 1 else _LEVEL_MINUTES, minutes)


def _depths(playing: int, seats: int, tables: float, swing: float) -> tuple[float, float]:
    """A starting stack, and all the chips at the end. Both are in big blinds, and are fitted to
    simulated tournaments: see benchmarks/README.md."""
    hours = playing / 3600
    at_start = 300 * swing * hours**0.8 * (5 / (seats - 1)) ** 0.65
    at_end = 62 * swing * (hours - 0.07) * (5 / (seats - 1)) ** 0.33
    # Blinds that must climb further are steeper at the end, and leave less time to play it out.
    return at_start / tables**0.2, at_end / tables**0.2


def _stacks_bought(reentries: int, extras: Extras) -> float:
    """By the average player, with their first."""
    # One in four rebuys before they must, and most who are left take the add-on.
    after_busting = 0.1 * min(reentries + extras.rebuys, 2)
    return 1 + after_busting + (0.25 if extras.rebuys else 0) + (0.6 if extras.addon else 0)


def _ladder(levels: int, extras: Extras) -> tuple[int, ...]:
    return _CLOSE_BIG_BLINDS if extras.level and levels > _MANY_LEVELS else _BIG_BLINDS


def _opening(stack: int, depth: float) -> int:
    """A round first big blind, which makes a host's own stack about so deep."""
    return _nearest((big for big in _OPENINGS if big * _SHALLOWEST <= stack), stack / depth)


def _big_blinds(
    ladder: Sequence[int], opening: int, rise: float, count: int, end: float, tables: float
) -> list[int]:
    """They have risen by that ratio `end` levels in."""
    bigs, bend = [opening], _BEND / tables**0.3
    for index in range(1, count):
        along = index / end
        wanted = opening * rise ** (along * (1 - bend + bend * along))
        bigs.append(_nearest((big for big in ladder if bigs[-1] < big <= 2 * bigs[-1]), wanted))
    return bigs


def _checked(seconds: int) -> int:
    if not SHORTEST <= seconds <= LONGEST:
        times = {"least": duration(SHORTEST), "most": duration(LONGEST), "asked": duration(seconds)}
        raise Refusal("A tournament lasts from {least} to {most}, not {asked}.", **times)
    return seconds


def _rests(seconds: int, length: int, addon: bool) -> tuple[list[int], int]:
    """The break after each level, and the index of the last level of late entry. There is a break
    about once an hour, but none near the end, and one for an add-on."""
    rests: list[int] = []
    clock = 0
    while clock < seconds:
        clock += length
        due = (len(rests) + 1) % round(3600 / length) == 0
        rests.append(BREAK if due and seconds - clock >= 40 * 60 else 0)
        clock += rests[-1]
    starts = [*accumulate(length + rest for rest in rests)]
    late = starts.index(_nearest(starts, seconds / 3))
    if addon and not rests[late]:
        rests[late] = ADDON_BREAK
        while sum(length + rest for rest in rests[:-1]) >= seconds:
            rests.pop()
    return rests, late


@lru_cache
def _overtime(level: BlindLevel) -> BlindLevel:
    big = _nearest(_BIG_BLINDS, 2 * level.big_blind)
    return replace(level, small_blind=big // 2, big_blind=big, ante=_ante(big), rest=0)


def _ante(big_blind: int) -> int:
    return max(ante for ante in _ANTES if 8 * ante <= big_blind)


def _nearest(choices: Iterable[int], wanted: float) -> int:
    """By ratio."""
    return min(choices, key=lambda choice: abs(log(choice / wanted)))
