"""A goat's head, as outlines in a unit square."""

from functools import lru_cache

from PIL import Image, ImageDraw

from renderers.common import palette
from renderers.common.shapes import OVERSAMPLE
from renderers.common.suits import Curves, traced

_HORN: Curves = (
    *((0.52, 0.32), (0.54, 0.06), (0.74, -0.07), (0.92, 0.12)),
    *((0.76, 0.04), (0.66, 0.14), (0.64, 0.35)),
)
_EAR: Curves = (
    *((0.64, 0.35), (0.78, 0.27), (0.92, 0.34), (0.99, 0.46)),
    *((0.86, 0.52), (0.74, 0.5), (0.64, 0.44)),
)
_BEARD: Curves = (
    *((0.5, 0.75), (0.55, 0.75), (0.58, 0.75), (0.59, 0.76)),
    *((0.6, 0.88), (0.54, 0.94), (0.5, 1.0)),
)
_FACE: Curves = (
    *((0.5, 0.26), (0.64, 0.26), (0.71, 0.34), (0.7, 0.47)),
    *((0.69, 0.57), (0.63, 0.63), (0.62, 0.73)),
    *((0.61, 0.81), (0.56, 0.83), (0.5, 0.83)),
)
_NOSE: Curves = ((0.5, 0.69), (0.58, 0.68), (0.57, 0.72), (0.5, 0.77))
_EYE: Curves = (
    *((0.57, 0.5), (0.57, 0.44), (0.62, 0.43), (0.66, 0.44)),
    *((0.66, 0.49), (0.62, 0.51), (0.57, 0.5)),
)
_RIGHT_HALF = (
    (_HORN, palette.GOLD),
    (_EAR, palette.SILVER),
    (_BEARD, palette.SILVER),
    (_FACE, palette.PAPER),
    (_NOSE, palette.INK),
    (_EYE, palette.INK),
)


@lru_cache(maxsize=1)
def draw_goat(size: int) -> Image.Image:
    image = Image.new("RGBA", (size * OVERSAMPLE,) * 2)
    draw, scale = ImageDraw.Draw(image), image.width - 1
    for curves, colour in _RIGHT_HALF:
        right = traced(curves)
        for outline in (right, [(1 - x, y) for x, y in right]):
            draw.polygon([(x * scale, y * scale) for x, y in outline], colour)
    return image.reduce(OVERSAMPLE)
