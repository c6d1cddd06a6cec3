"""Sets of tiles as the bits of a number, so that a deal can be played out in microseconds.

The line's ends are such a set too: all the tiles that would fit them.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from bot.games.contract import Option
from bot.games.dominoes.charges import BONUSES
from bot.games.dominoes.line import Line
from bot.games.pieces import Piece, Pieces
from bot.games.tiles import DOUBLE_NINE, halves, is_double, pips

Tiles = int
Arms = tuple[tuple[int, int, bool], ...]
"""The open ends of All Fives, sorted: each one's number, what it counts, and whether it is a side
of the spinner."""

_BITS = {piece: 1 << place for place, piece in enumerate(DOUBLE_NINE)}


def set_of(pieces: Iterable[Piece]) -> Tiles:
    return sum(map(_BITS.__getitem__, pieces))


def singly(tiles: Tiles) -> list[Tiles]:
    singles = []
    while tiles:
        singles.append(tiles & -tiles)
        tiles &= tiles - 1
    return singles


def pieces_in(tiles: Tiles) -> Pieces:
    return tuple(DOUBLE_NINE[tile.bit_length() - 1] for tile in singly(tiles))


EVERY_TILE = set_of(DOUBLE_NINE)
DOUBLES = set_of(filter(is_double, DOUBLE_NINE))
BONUS_TILES = set_of(BONUSES)
SUITS = tuple(
    set_of(piece for piece in DOUBLE_NINE if number in halves(piece)) for number in range(10)
)

_NUMBERS = {SUITS[one] | SUITS[other]: (one, other) for one in range(10) for other in range(10)}


class Play(NamedTuple):
    tiles: Tiles
    ends: Tiles
    """As it leaves them."""
    pips: int
    doubles: int
    points: int = 0
    arms: Arms = ()
    """As it leaves them, in All Fives."""


def ends_of(line: Line) -> Tiles:
    """Any tile fits an empty line."""
    return reduce(or_, (SUITS[end] for end in line.ends)) if line.tiles else EVERY_TILE


def play_of(line: Line, option: Option) -> Play:
    if not line.spins:
        return laying(ends_of(line), option.pieces, option.least)
    (piece,) = option.pieces
    after = line.with_tile(piece, option.least, option.against)
    arms = tuple(sorted((end.number, end.counts, end.is_spinners_side) for end in after.open_ends))
    return Play(_BITS[piece], ends_of(after), pips(piece), is_double(piece), option.points, arms)


@lru_cache(maxsize=1024)
def laying(ends: Tiles, pieces: Pieces, end: int | None) -> Play:
    """`end` is the number joined. A lead and a double need none."""
    high, low = halves(pieces[0])
    if ends == EVERY_TILE:
        ends = SUITS[high] | SUITS[low]
    elif high != low:
        assert end is not None
        ends = SUITS[high + low - end] | SUITS[sum(_NUMBERS[ends]) - end]
    return Play(set_of(pieces), ends, sum(map(pips, pieces)), sum(map(is_double, pieces)))


@lru_cache(maxsize=2**15)
def plays(ends: Tiles, fitting: Tiles, two_doubles: bool) -> tuple[Play, ...]:
    """Every way to lay these tiles, all of which fit."""
    if fitting.bit_count() == 1:
        (piece,) = pieces = pieces_in(fitting)
        if ends == EVERY_TILE:
            return (laying(ends, pieces, None),)
        joins = [end for end in dict.fromkeys(_NUMBERS[ends]) if end in halves(piece)]
        return tuple(laying(ends, pieces, end) for end in joins)
    ways = [play for tile in singly(fitting) for play in plays(ends, tile, False)]
    if two_doubles and (fitting & DOUBLES).bit_count() == 2:
        ways.append(laying(ends, pieces_in(fitting & DOUBLES), None))
    return tuple(ways)
