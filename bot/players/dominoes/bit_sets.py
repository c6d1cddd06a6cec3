"""Sets of tiles as the bits of a number, so that a deal can be played out in microseconds.

The line's ends are such a set too: all the tiles that would fit them.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bot.games.contract import Option
from bot.games.dominoes.line import Line
from bot.games.dominoes.scoring import BONUSES
from bot.games.pieces import Piece, Pieces
from bot.games.tiles import TILES, halves, is_double, pips

Tiles = int

_BITS = {piece: 1 << place for place, piece in enumerate(TILES)}


def set_of(pieces: Iterable[Piece]) -> Tiles:
    return sum(map(_BITS.__getitem__, pieces))


def singly(tiles: Tiles) -> list[Tiles]:
    singles = []
    while tiles:
        singles.append(tiles & -tiles)
        tiles &= tiles - 1
    return singles


def pieces_in(tiles: Tiles) -> Pieces:
    return tuple(TILES[tile.bit_length() - 1] for tile in singly(tiles))


EVERY_TILE = set_of(TILES)
DOUBLES = set_of(filter(is_double, TILES))
BONUS_TILES = set_of(BONUSES)
SUITS = tuple(set_of(piece for piece in TILES if number in halves(piece)) for number in range(7))

_NUMBERS = {SUITS[one] | SUITS[other]: (one, other) for one in range(7) for other in range(7)}


class Play(NamedTuple):
    tiles: Tiles
    ends: Tiles
    """As it leaves them."""
    pips: int
    doubles: int


def ends_of(line: Line) -> Tiles:
    """Any tile fits an empty line."""
    return SUITS[line.ends[0]] | SUITS[line.ends[1]] if line.tiles else EVERY_TILE


def play_of(line: Line, option: Option) -> Play:
    return laying(ends_of(line), option.pieces, option.least)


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
