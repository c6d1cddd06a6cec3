"""A picture, from its parts to the bytes that are sent."""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.runtime.worker_process import jobs_are_waiting
from renderers.common.shapes import Box, lay

BENEATH = ("glow", "bar")
"""The kinds of part that others may lie on."""

_MOST_BYTES = 150_000
_MOST_PIXELS_AT_FINEST = 800_000
# Quantisation tables for brightness, then colour: a first step, and how it grows with finer detail.
# JPEG's standard tables are meant for photographs: for the same number of bytes, they stray further
# from flat colour and letters than these do.
_QUALITIES = (
    ((4, 1.5), (5, 4)),
    ((6, 2.5), (7, 7)),
    ((8, 4), (9, 10)),
    ((10, 7), (12, 16)),
    ((12, 12), (16, 28)),
)
_DETAIL = [across + down for down in range(8) for across in range(8)]


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    extension: str


class PicturePart(NamedTuple):
    """Something drawn and the space that it takes, so that tests can see that none is covered."""

    kind: str
    box: Box
    image: Image.Image


def centred(kind: str, image: Image.Image, space: Box) -> PicturePart:
    return PicturePart(kind, Box.around(space.centre, image.size), image)


def starting_at(kind: str, image: Image.Image, left: int, middle: float) -> PicturePart:
    return PicturePart(kind, Box(left, round(middle) - image.height // 2, *image.size), image)


def ending_at(kind: str, image: Image.Image, right: int, middle: float) -> PicturePart:
    return starting_at(kind, image, right - image.width, middle)


def painted(ground: Image.Image, parts: Iterable[PicturePart]) -> Image.Image:
    canvas = ground.copy()
    for part in sorted(parts, key=lambda part: part.kind not in BENEATH):
        lay(canvas, part.image, part.box.centre)
    return canvas


def encode(image: Image.Image) -> Picture:
    """The finest JPEG that is small enough. The felt's gradients make PNG slow and large."""
    finest = 0 if image.width * image.height <= _MOST_PIXELS_AT_FINEST else 1
    # Colour at half the resolution softens red and blue ranks a little, and takes 40% less time.
    colour = "4:2:0" if jobs_are_waiting() else "4:4:4"
    for quality in _QUALITIES[finest:]:
        tables = [[min(255, round(step + slope * d)) for d in _DETAIL] for step, slope in quality]
        data = BytesIO()
        image.save(data, "JPEG", qtables=tables, subsampling=colour)
        if data.tell() < _MOST_BYTES:
            break
    return Picture(data.getvalue(), "jpg")
