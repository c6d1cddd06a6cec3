"""The numbers that mark an open end or a knock, in the colours of their pips."""

from functools import lru_cache

from PIL import Image

from renderers.common import palette
from renderers.common.fonts import letters
from renderers.common.shapes import lay, panel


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
