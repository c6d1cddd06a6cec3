"""The cards and dominoes that players hold and the board shows."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw

from bot.games.pieces import Piece, Pieces, face, known, suit
from bot.games.tiles import halves, is_double, is_tile, weight
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.outlines import pip
from renderers.common.shapes import OVERSAMPLE, Box, Size, framed, lay, panel, rounded, row, tinted
from renderers.common.text import letters

Light = Literal["plain", "lit", "dimmed"]

_DIMMING = 0.42
_TILE_DIMMING = 0.26
"""Less, because pips must still be counted."""
_TALLEST = 1.7
"""A piece's height over its width, when a row is so crowded that they narrow."""
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_PIPS: tuple[tuple[tuple[int, int], ...], ...] = (
    (),
    ((0, 0),),
    ((1, -1), (-1, 1)),
    ((1, -1), (0, 0), (-1, 1)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    _SIX,
    (*_SIX, (0, 0)),
    (*_SIX, (0, -1), (0, 1)),
    (*_SIX, (0, -1), (0, 0), (0, 1)),
)
_RADII = (0, 0.17, 0.135, 0.125, 0.13, 0.118, 0.108, 0.104, 0.1, 0.1)
"""As shares of the tile's width. The fewer the pips, the larger they can be."""
_SPREADS = (
    (0, 0),
    (0, 0),
    (0.19, 0.19),
    *[(0.225, 0.225)] * 3,
    (0.2, 0.255),
    *[(0.265, 0.265)] * 3,
)


def light_on(piece: Piece, playing: Collection[Piece]) -> Light:
    if not playing:
        return "plain"
    return "lit" if piece in playing else "dimmed"


def defining_first(tiles: Pieces, best: Pieces) -> Pieces:
    """So that a hand of tiles reads as its name does."""
    return tuple(sorted(tiles, key=lambda t: (t in best, is_double(t), weight(t)), reverse=True))


@cached(megabytes=40)
def draw_piece(piece: Piece, size: Size, light: Light = "plain") -> Image.Image:
    """An unknown piece lies face down."""
    lit = light == "lit"
    if is_tile(piece):
        image = draw_tile(halves(piece), size, lit) if known([piece]) else _tile_back(size)
    else:
        image = _card(piece, size, lit) if known([piece]) else _card_back(size)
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
    image.putalpha(rounded(size, _card_corner(size)).point(lambda alpha: alpha // 4))
    return image


def _card_corner(size: Size) -> int:
    return max(size[0] // 9, 6)


def _card(card: Piece, size: Size, lit: bool) -> Image.Image:
    width, height = size
    edge, thickness = (palette.GOLD, max(width // 16, 4)) if lit else (palette.SILVER, 1)
    image = panel(size, _card_corner(size), palette.PAPER, edge, thickness)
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


def _card_back(size: Size) -> Image.Image:
    # A fine pattern would be lost on a phone, and costs a lot of bytes.
    inlay = panel((size[0] - 18, size[1] - 18), 4, palette.CARD_INLAY, palette.CARD_BACK_LINE)
    return framed(inlay, size, _card_corner(size), palette.CARD_BACK, palette.SILVER, 3)


@cached(megabytes=6)
def _pips(number: int, side: int, lying: bool) -> Image.Image:
    """Each number has a colour of its own, so that it is known before it is counted."""
    mask = Image.new("L", (side * OVERSAMPLE,) * 2)
    draw, (across, down) = ImageDraw.Draw(mask), _SPREADS[number]
    for x, y in _PIPS[number]:
        centre = mask.width * (0.5 + x * across) - 0.5, mask.width * (0.5 + y * down) - 0.5
        draw.circle(centre, mask.width * _RADII[number], 255)
    mask = mask.reduce(OVERSAMPLE)
    turned = mask.transpose(Image.Transpose.ROTATE_90) if lying else mask
    return tinted(turned, palette.NUMBERS[number])


def _tile_corner(size: Size) -> int:
    return max(min(size) // 7, 3)


@cached(megabytes=6)
def draw_tile(numbers: tuple[int, int], size: Size, lit: bool = False) -> Image.Image:
    """It lies along its longer side, with the first number at the left or the top."""
    (width, height), side = size, min(size)
    rim = max(side // 16, 3)
    fill, edge = (palette.LIT_PAPER, palette.GOLD) if lit else (palette.PAPER, palette.SILVER)
    image = panel(size, _tile_corner(size), fill, edge, rim if lit else 1)
    middle = width // 2, height // 2
    lying, bar = width > height, (side * 3 // 4, max(side // 48 * 2, 2))
    image.paste(palette.FADED, Box.around(middle, bar[::-1] if lying else bar).corners)
    # The halves are drawn towards the bar, which leaves the rim room to be lit.
    reach = round(max(size) / 4 - side / 60)
    for number, step in zip(numbers, (-reach, reach), strict=True):
        centre = (width // 2 + step, height // 2) if lying else (width // 2, height // 2 + step)
        lay(image, _pips(number, side, lying), centre)
    return image


def _tile_back(size: Size) -> Image.Image:
    side = min(size)
    stud = panel((side // 8 * 2,) * 2, side // 8, palette.BRASS)
    return framed(stud, size, _tile_corner(size), palette.TILE_BACK, palette.SILVER, 2 + side // 50)


@lru_cache(maxsize=64)
def draw_end(number: int, diameter: int) -> Image.Image:
    numeral = letters(str(number), round(diameter * 0.74), palette.WHITE, "Black")
    size, fill = (diameter, diameter), palette.NUMBERS[number]
    return framed(numeral, size, diameter // 2, fill, palette.WHITE, diameter // 15)


@lru_cache(maxsize=10)
def draw_knock(number: int) -> Image.Image:
    numeral = letters(str(number), 32, palette.NUMBERS[number], "Black")
    return framed(numeral, (32, 38), 7, palette.PAPER, palette.FADED, 1)
