"""A table's picture as a list of parts, so that tests can see that none covers another."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from renderers.common import palette
from renderers.common.fonts import fitted, letters
from renderers.common.names import legible
from renderers.common.scene import Scene
from renderers.common.shapes import Box, lay

WIDTH = 992
"""It is read at 350 px, so 28 px is the smallest size for text that matters."""
HEADER = Box(0, 0, WIDTH, 48)
_MARGIN = 16


class PicturePart(NamedTuple):
    """Something on the table, and the space that it takes."""

    kind: str
    box: Box
    image: Image.Image


def centred(kind: str, image: Image.Image, space: Box) -> PicturePart:
    return PicturePart(kind, Box.around(space.centre, image.size), image)


def painted(ground: Image.Image, parts: Iterable[PicturePart]) -> Image.Image:
    canvas = ground.copy()
    # Light falls under its neighbours, never on them.
    for part in sorted(parts, key=lambda part: part.kind != "glow"):
        lay(canvas, part.image, part.box.centre)
    return canvas


def header_of(scene: Scene) -> PicturePart:
    number = "" if scene.number is None else f"Hand {scene.number:,}"
    banner = legible(scene.banner) if scene.play else ""
    return centred("header", _header(legible(scene.title), number, banner), HEADER)


@lru_cache(maxsize=32)
def _header(title: str, number: str, banner: str) -> Image.Image:
    """A banner takes the title's place, where it hides nothing of the hand."""
    image = Image.new("RGBA", HEADER.size, palette.GOLD if banner else palette.ROOM)
    middle, room = HEADER.centre[1], WIDTH - 2 * _MARGIN
    if number:
        hand = letters(number, 28, palette.INK if banner else palette.FADED, "Medium")
        lay(image, hand, (WIDTH - _MARGIN - hand.width // 2, middle))
        room -= hand.width + _MARGIN
    if banner:
        text = fitted([banner], range(28, 37, 2), room, palette.INK)
    else:
        text = fitted([title], range(28, 29), room, palette.SILVER, "Medium")
    lay(image, text, (_MARGIN + text.width // 2, middle))
    return image
