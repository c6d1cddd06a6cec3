"""The four suits and a goat's head, as outlines in a unit square."""

from functools import lru_cache

from PIL import Image, ImageDraw

from renderers.common import palette
from renderers.common.shapes import OVERSAMPLE, tinted

Point = tuple[float, float]
Curves = tuple[Point, ...]
"""A start, then three points for each cubic Bézier curve. The left half mirrors them."""

_STEPS = 16

_STEM: Curves = ((0.53, 0.55), (0.53, 0.8), (0.58, 0.92), (0.7, 1.0))
_HEART: Curves = (
    *((0.5, 0.25), (0.55, 0.1), (0.64, 0.03), (0.75, 0.03)),
    *((0.9, 0.03), (0.99, 0.15), (0.99, 0.31)),
    *((0.99, 0.56), (0.68, 0.72), (0.5, 1.0)),
)
_DIAMOND: Curves = (
    *((0.5, 0.0), (0.62, 0.18), (0.76, 0.35), (0.92, 0.5)),
    *((0.76, 0.65), (0.62, 0.82), (0.5, 1.0)),
)
_SPADE: Curves = (
    *((0.5, 0.0), (0.66, 0.23), (0.96, 0.37), (0.96, 0.6)),
    *((0.96, 0.74), (0.86, 0.82), (0.75, 0.82)),
    *((0.64, 0.82), (0.55, 0.76), (0.5, 0.64)),
)
_SUITS = {"h": [_HEART], "d": [_DIAMOND], "s": [_SPADE, _STEM], "c": [_STEM]}
_CLUB_LEAVES = ((0.5, 0.23, 0.23), (0.235, 0.59, 0.23), (0.765, 0.59, 0.23), (0.5, 0.5, 0.12))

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
_GOAT = (
    (_HORN, palette.GOLD),
    (_EAR, palette.SILVER),
    (_BEARD, palette.SILVER),
    (_FACE, palette.PAPER),
    (_NOSE, palette.INK),
    (_EYE, palette.INK),
)


def _traced(curves: Curves) -> list[Point]:
    points = []
    for start in range(0, len(curves) - 1, 3):
        a, b, c, d = (complex(*point) for point in curves[start : start + 4])
        for step in range(_STEPS + 1):
            t = step / _STEPS
            at = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            points.append((at.real, at.imag))
    return points


@lru_cache(maxsize=64)
def pip(suit: str, size: int) -> Image.Image:
    mask = Image.new("L", (size * OVERSAMPLE,) * 2)
    draw, scale = ImageDraw.Draw(mask), mask.width - 1
    for curves in _SUITS[suit]:
        right = _traced(curves)
        outline = right + [(1 - x, y) for x, y in reversed(right)]
        draw.polygon([(x * scale, y * scale) for x, y in outline], 255)
    if suit == "c":
        for x, y, radius in _CLUB_LEAVES:
            draw.circle((x * scale, y * scale), radius * scale, 255)
    return tinted(mask.reduce(OVERSAMPLE), palette.SUITS[suit])


@lru_cache(maxsize=1)
def draw_goat(size: int) -> Image.Image:
    image = Image.new("RGBA", (size * OVERSAMPLE,) * 2)
    draw, scale = ImageDraw.Draw(image), image.width - 1
    for curves, colour in _GOAT:
        right = _traced(curves)
        for outline in (right, [(1 - x, y) for x, y in right]):
            draw.polygon([(x * scale, y * scale) for x, y in outline], colour)
    return image.reduce(OVERSAMPLE)
