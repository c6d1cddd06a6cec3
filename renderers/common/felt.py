"""The empty table, drawn once for each size."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter, ImageOps

from renderers.common import palette
from renderers.common.palette import Colour
from renderers.common.shapes import Box, Size, rounded

_RAIL = 32


def _spotlight(size: Size, middle: Colour, edge: Colour) -> Image.Image:
    falloff = Image.radial_gradient("L").point(lambda far: min(far * far // 170, 255))
    return ImageOps.colorize(falloff.resize(size, Image.Resampling.BILINEAR), middle, edge)


@lru_cache(maxsize=8)
def draw_felt(size: Size, table: Box, radius: int, ruled: bool = True) -> Image.Image:
    def within(inset: int, blur: int = 0, drop: int = 0) -> Image.Image:
        mask = Image.new("L", size)
        mask.paste(rounded(table.size, radius, inset, 3), (table.left, table.top + drop))
        return mask.filter(ImageFilter.GaussianBlur(blur)) if blur else mask

    image = _spotlight(size, palette.ROOM_LIGHT, palette.ROOM)
    image.paste(palette.BLACK, mask=within(0, blur=14, drop=12))
    image.paste(palette.RAIL, mask=within(0))
    sheen = ImageChops.subtract(within(8, blur=4, drop=-2), within(_RAIL - 11, blur=5, drop=-2))
    image.paste(palette.RAIL_LIGHT, mask=sheen)
    image.paste(palette.BRASS, mask=within(_RAIL - 3))
    image.paste(palette.FELT_SHADE, mask=within(_RAIL))

    cloth = Image.new("RGB", size, palette.FELT_EDGE)
    cloth.paste(_spotlight(table.size, palette.FELT, palette.FELT_EDGE), table[:2])
    if ruled:
        line = ImageChops.subtract(within(_RAIL + 34), within(_RAIL + 36))
        cloth.paste(palette.FELT_LINE, mask=line.point(lambda alpha: alpha // 2))
    image.paste(cloth, mask=ImageChops.multiply(within(_RAIL), within(_RAIL + 5, blur=7, drop=3)))
    return image


@lru_cache(maxsize=8)
def draw_cloth(size: Size) -> Image.Image:
    """The felt alone, from close up."""
    return _spotlight(size, palette.FELT, palette.FELT_EDGE)
