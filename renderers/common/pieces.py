"""The pieces that players hold and the board shows."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal

from PIL import Image

from bot.games.pieces import Piece, Pieces, face, known, suit
from bot.games.tiles import halves, is_double, is_tile, weight
from renderers.common import palette
from renderers.common.fonts import letters
from renderers.common.shapes import Size, lay, panel, rounded, row
from renderers.common.suits import pip
from renderers.common.tiles import draw_tile, draw_tile_back

Light = Literal["plain", "lit", "dimmed"]

BOARD_CARDS = 5

_DIMMING = 0.42
_TILE_DIMMING = 0.26
"""Less, because pips must still be counted."""
_TALLEST = 1.7
"""A piece's height over its width, when a row is so crowded that they narrow."""


def light_on(piece: Piece, playing: Collection[Piece]) -> Light:
    if not playing:
        return "plain"
    return "lit" if piece in playing else "dimmed"


def defining_first(tiles: Pieces, best: Pieces) -> Pieces:
    """So that a hand of tiles reads as its name does."""
    return tuple(sorted(tiles, key=lambda t: (t in best, is_double(t), weight(t)), reverse=True))


@lru_cache(maxsize=384)
def draw_piece(piece: Piece, size: Size, light: Light = "plain") -> Image.Image:
    """An unknown piece lies face down."""
    lit = light == "lit"
    if is_tile(piece):
        image = draw_tile(halves(piece), size, lit) if known([piece]) else draw_tile_back(size)
    else:
        image = _card(piece, size, lit) if known([piece]) else _back(size)
    if light != "dimmed":
        return image
    dimming = _TILE_DIMMING if is_tile(piece) else _DIMMING
    dimmed = Image.blend(image, Image.new("RGBA", size, palette.ROOM), dimming)
    dimmed.putalpha(image.getchannel("A"))
    return dimmed


def draw_pieces(
    pieces: Sequence[tuple[Piece, Light]], size: Size, room: int, gap: int
) -> Image.Image:
    """A row of pieces, narrowed if need be. None covers another, so each can be read."""
    width = min(size[0], (room + gap) // len(pieces) - gap)
    if is_tile(pieces[0][0]):
        width = min(width, size[1] // 2)
        size = width, 2 * width
    else:
        size = width, min(size[1], round(width * _TALLEST))
    return row([draw_piece(piece, size, light) for piece, light in pieces], gap)


def draw_rows(
    tiles: Sequence[tuple[Piece, Light]], size: Size, room: int, gap: int, most: int, lift: int = 0
) -> Image.Image:
    """In even rows of at most `most`. Lit tiles are lifted, so colour is not their only mark."""
    rows = math.ceil(len(tiles) / most)
    columns = math.ceil(len(tiles) / rows)
    width = min(size[0], (room + gap) // columns - gap)
    if rows > 1:
        width = min(width, (room + gap) // (most - 1) - gap)
    across, down = width + gap, 2 * width + lift + gap
    image = Image.new("RGBA", (columns * across - gap, rows * down - gap))
    for place, (piece, light) in enumerate(tiles):
        corner = place % columns * across, place // columns * down + (0 if light == "lit" else lift)
        image.paste(draw_piece(piece, (width, 2 * width), light), corner)
    return image


@lru_cache(maxsize=8)
def draw_space(size: Size) -> Image.Image:
    """Where a board card will go."""
    image = Image.new("RGBA", size, palette.FELT_SHADE)
    image.putalpha(rounded(size, _corner(size)).point(lambda alpha: alpha // 4))
    return image


def _corner(size: Size) -> int:
    return max(size[0] // 9, 6)


def _card(card: Piece, size: Size, lit: bool) -> Image.Image:
    width, height = size
    edge, thickness = (palette.GOLD, max(width // 16, 4)) if lit else (palette.SILVER, 1)
    image = panel(size, _corner(size), palette.PAPER, edge, thickness)
    margin = max(round(width * 0.1), 6)
    rank = letters(face(card), round(height * 0.5), palette.SUITS[suit(card)])
    # Only the ten is wider than a letter. It is condensed, so that all ranks are as tall.
    widest = min(width - 2 * margin, round(height * 0.48))
    if rank.width > widest:
        rank = rank.resize((widest, rank.height), Image.Resampling.LANCZOS)
    lay(image, rank, (margin + rank.width // 2, round(height * 0.27)))
    mark = pip(suit(card), round(min(height * 0.41, width * 0.62)))
    lay(image, mark, (width - margin - mark.width // 2, round(height * 0.725)))
    return image


def _back(size: Size) -> Image.Image:
    # A fine pattern would be lost on a phone, and costs a lot of bytes.
    image = panel(size, _corner(size), palette.CARD_BACK, palette.SILVER, 3)
    inlay = panel((size[0] - 18, size[1] - 18), 4, palette.CARD_INLAY, palette.CARD_BACK_LINE)
    lay(image, inlay, (size[0] // 2, size[1] // 2))
    return image
