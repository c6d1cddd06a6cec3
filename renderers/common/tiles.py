"""Dominoes. Each number has a colour of its own, so that it is known before it is counted."""

from functools import lru_cache

from PIL import Image, ImageDraw

from renderers.common import palette
from renderers.common.fonts import letters
from renderers.common.shapes import OVERSAMPLE, Box, Size, lay, panel, tinted

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_PIPS: tuple[tuple[tuple[int, int], ...], ...] = (
    (),
    ((0, 0),),
    ((1, -1), (-1, 1)),
    ((1, -1), (0, 0), (-1, 1)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)
_RADII = (0, 0.17, 0.135, 0.125, 0.13, 0.118, 0.108)
"""As shares of the tile's width. The fewer the pips, the larger they can be."""
_SPREADS = ((0, 0), (0, 0), (0.19, 0.19), *[(0.225, 0.225)] * 3, (0.2, 0.255))


@lru_cache(maxsize=256)
def _pips(number: int, side: int, lying: bool) -> Image.Image:
    mask = Image.new("L", (side * OVERSAMPLE,) * 2)
    draw, (across, down) = ImageDraw.Draw(mask), _SPREADS[number]
    for x, y in _PIPS[number]:
        centre = mask.width * (0.5 + x * across) - 0.5, mask.width * (0.5 + y * down) - 0.5
        draw.circle(centre, mask.width * _RADII[number], 255)
    mask = mask.reduce(OVERSAMPLE)
    turned = mask.transpose(Image.Transpose.ROTATE_90) if lying else mask
    return tinted(turned, palette.NUMBERS[number])


def _corner(size: Size) -> int:
    return max(min(size) // 7, 3)


def draw_tile(numbers: tuple[int, int], size: Size, lit: bool = False) -> Image.Image:
    """It lies along its longer side, with the first number at the left or the top."""
    (width, height), side = size, min(size)
    rim = max(side // 16, 3)
    fill, edge = (palette.LIT_PAPER, palette.GOLD) if lit else (palette.PAPER, palette.SILVER)
    image = panel(size, _corner(size), fill, edge, rim if lit else 1)
    middle = width // 2, height // 2
    lying, bar = width > height, (side * 3 // 4, max(side // 48 * 2, 2))
    image.paste(palette.FADED, Box.around(middle, bar[::-1] if lying else bar).corners)
    # The halves are drawn towards the bar, which leaves the rim room to be lit.
    reach = round(max(size) / 4 - side / 60)
    for number, step in zip(numbers, (-reach, reach), strict=True):
        centre = (width // 2 + step, height // 2) if lying else (width // 2, height // 2 + step)
        lay(image, _pips(number, side, lying), centre)
    return image


def draw_tile_back(size: Size) -> Image.Image:
    side = min(size)
    image = panel(size, _corner(size), palette.TILE_BACK, palette.SILVER, 2 + side // 50)
    stud = side // 8 * 2
    lay(image, panel((stud, stud), stud // 2, palette.BRASS), (size[0] // 2, size[1] // 2))
    return image


@lru_cache(maxsize=64)
def draw_end(number: int, diameter: int) -> Image.Image:
    size = diameter, diameter
    image = panel(size, diameter // 2, palette.NUMBERS[number], palette.WHITE, diameter // 15)
    numeral = letters(str(number), round(diameter * 0.74), palette.WHITE, "Black")
    lay(image, numeral, (diameter // 2, diameter // 2))
    return image


@lru_cache(maxsize=8)
def draw_knock(number: int) -> Image.Image:
    image = panel((32, 38), 7, palette.PAPER, palette.FADED, 1)
    lay(image, letters(str(number), 32, palette.NUMBERS[number], "Black"), (16, 19))
    return image
