"""The four suits, as outlines in a unit square."""

from functools import lru_cache

from PIL import Image, ImageDraw

from renderers.common import palette
from renderers.common.shapes import OVERSAMPLE, tinted

Point = tuple[float, float]
Curves = tuple[Point, ...]
"""A start, then three points for each cubic Bézier curve. The left half mirrors them."""

_STEM: Curves = ((0.53, 0.55), (0.53, 0.8), (0.58, 0.92), (0.7, 1.0))
_HALVES: dict[str, tuple[Curves, ...]] = {
    "h": (
        (
            *((0.5, 0.25), (0.55, 0.1), (0.64, 0.03), (0.75, 0.03)),
            *((0.9, 0.03), (0.99, 0.15), (0.99, 0.31)),
            *((0.99, 0.56), (0.68, 0.72), (0.5, 1.0)),
        ),
    ),
    "d": (
        (
            *((0.5, 0.0), (0.62, 0.18), (0.76, 0.35), (0.92, 0.5)),
            *((0.76, 0.65), (0.62, 0.82), (0.5, 1.0)),
        ),
    ),
    "s": (
        (
            *((0.5, 0.0), (0.66, 0.23), (0.96, 0.37), (0.96, 0.6)),
            *((0.96, 0.74), (0.86, 0.82), (0.75, 0.82)),
            *((0.64, 0.82), (0.55, 0.76), (0.5, 0.64)),
        ),
        _STEM,
    ),
    "c": (_STEM,),
}
_CLUB_LEAVES = ((0.5, 0.23, 0.23), (0.235, 0.59, 0.23), (0.765, 0.59, 0.23), (0.5, 0.5, 0.12))
_STEPS = 16


def traced(curves: Curves) -> list[Point]:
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
    for curves in _HALVES[suit]:
        right = traced(curves)
        outline = right + [(1 - x, y) for x, y in reversed(right)]
        draw.polygon([(x * scale, y * scale) for x, y in outline], 255)
    if suit == "c":
        for x, y, radius in _CLUB_LEAVES:
            draw.circle((x * scale, y * scale), radius * scale, 255)
    return tinted(mask.reduce(OVERSAMPLE), palette.SUITS[suit])
