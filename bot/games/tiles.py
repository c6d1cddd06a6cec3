"""Dominoes. A tile is written with its higher end first, as in `6-4`."""

import re

from bot.games.pieces import Piece, Pieces, each_once, known
from bot.text.other_languages import tile_words
from bot.text.phrases import Refusal, quoted
from bot.text.tidying import tidied

UNKNOWN_TILE = "?-?"

# Possessive: a space could belong to several parts, and trying each takes exponential time.
_TILE = re.compile(r"[\[(]?+ ?+([0-9]) ?+[-:|/\\,.x×*_]?+ ?+([0-9]) ?+[\])]?+")
_TILES = re.compile(rf"(?:{_TILE.pattern}[ ,;+&]*+(?:and )?+)+")


def tile(one: int, other: int) -> Piece:
    return f"{max(one, other)}-{min(one, other)}"


DOUBLE_NINE: Pieces = tuple(tile(high, low) for high in range(10) for low in range(high + 1))
TILES: Pieces = DOUBLE_NINE[:28]
"""The usual set, up to the double six."""


def is_tile(piece: Piece) -> bool:
    return "-" in piece


def halves(piece: Piece) -> tuple[int, int]:
    """The higher first."""
    return int(piece[0]), int(piece[2])


def is_double(piece: Piece) -> bool:
    return piece[0] == piece[2]


def pips(piece: Piece) -> int:
    return sum(halves(piece))


def weight(piece: Piece) -> tuple[int, int]:
    """Most pips, and then the higher end: 6-3 is heavier than 5-4."""
    return pips(piece), halves(piece)[0]


def heaviest_first(tiles: Pieces) -> Pieces:
    return tuple(sorted(tiles, key=weight, reverse=True))


def in_order(pieces: Pieces) -> Pieces:
    """As Domino Poker ranks them: the doubles, and then the heaviest. Cards stay as they are."""
    if not known(pieces) or not all(map(is_tile, pieces)):
        return pieces
    return tuple(sorted(pieces, key=lambda piece: (is_double(piece), weight(piece)), reverse=True))


def read_tiles(text: str) -> Pieces:
    """Tiles as people type them: `6-4`, `4:6`, `6|4`, `64`, `6 4`, `[6/4]`, `4-4, 1-1`,
    `double 6`, `6-blank`."""
    words = re.sub(r"double[ -]?([0-9])", r"\1-\1", tile_words(tidied(text)).replace("blank", "0"))
    if not _TILES.fullmatch(words):
        raise Refusal("I can't read {typed} as a tile. Write it like 6-4.", typed=quoted(text))
    return each_once(tuple(tile(int(one), int(other)) for one, other in _TILE.findall(words)))
