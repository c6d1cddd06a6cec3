"""Antialiased shapes. Cached images are shared between pictures, so nobody draws on one."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from renderers.common.cache import cached
from renderers.common.palette import FELT_SHADE, Colour

# Pillow does not antialias, so shapes are drawn this many times too large and reduced.
OVERSAMPLE = 4
GLOW_REACH = 28

Size = tuple[int, int]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, centre: tuple[int, int], size: Size) -> "Box":
        return cls(centre[0] - size[0] // 2, centre[1] - size[1] // 2, *size)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.right, self.bottom

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def rounded(size: Size, radius: int, inset: int = 0, oversample: int = OVERSAMPLE) -> Image.Image:
    """The mask of a rounded rectangle."""
    width, height, edge = size[0] * oversample, size[1] * oversample, inset * oversample
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(
        (edge, edge, width - edge - 1, height - edge - 1), max(radius - inset, 0) * oversample, 255
    )
    return mask.reduce(oversample)


@cached(megabytes=8)
def _panel(size: Size, radius: int, fill: Colour, edge: Colour, thickness: int) -> Image.Image:
    image = Image.new("RGBA", size, edge)
    image.paste(fill, mask=rounded(size, radius, thickness))
    image.putalpha(rounded(size, radius))
    return image


def panel(
    size: Size, radius: int, fill: Colour, edge: Colour | None = None, thickness: int = 2
) -> Image.Image:
    """A rounded rectangle, the caller's own to draw on."""
    return _panel(size, radius, fill, edge or fill, thickness).copy()


def framed(
    content: Image.Image,
    size: Size,
    radius: int,
    fill: Colour,
    edge: Colour | None = None,
    thickness: int = 2,
) -> Image.Image:
    """A panel with something in the middle of it."""
    image = panel(size, radius, fill, edge, thickness)
    lay(image, content, (size[0] // 2, size[1] // 2))
    return image


def pill(content: Image.Image, size: Size, fill: Colour = FELT_SHADE) -> Image.Image:
    return framed(content, size, size[1] // 2, fill)


@cached(megabytes=4)
def glow(size: Size, colour: Colour) -> Image.Image:
    """The light round something of this size."""
    box = Box(GLOW_REACH, GLOW_REACH, *size)
    mask = Image.new("L", box.grown(GLOW_REACH).size)
    ImageDraw.Draw(mask).rounded_rectangle(box.grown(5).corners, 20, 255)
    return premultiplied(tinted(mask.filter(ImageFilter.GaussianBlur(GLOW_REACH / 3)), colour))


def tinted(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def premultiplied(image: Image.Image) -> Image.Image:
    """For a large layer that is kept: it is then laid on the felt in a third of the time."""
    return image.convert("RGBa")


def row(images: Sequence[Image.Image], gap: int) -> Image.Image:
    """Side by side, centred on one line."""
    height = max(image.height for image in images)
    line = Image.new("RGBA", (sum(image.width + gap for image in images) - gap, height))
    left = 0
    for image in images:
        line.paste(image, (left, (height - image.height) // 2))
        left += image.width + gap
    return line


def lay(canvas: Image.Image, image: Image.Image, centre: tuple[int, int]) -> None:
    corner = Box.around(centre, image.size)[:2]
    if canvas.mode == "RGBA":
        canvas.alpha_composite(image if image.mode == "RGBA" else image.convert("RGBA"), corner)
        return
    if canvas.mode == "RGBa" and image.mode == "RGBA":
        image = premultiplied(image)
    canvas.paste(image, corner, None if image.mode == "RGB" else image)


def lay_from(canvas: Image.Image, image: Image.Image, left: tuple[int, int]) -> None:
    """With the middle of its left edge here."""
    lay(canvas, image, (left[0] + image.width // 2, left[1]))


def lay_to(canvas: Image.Image, image: Image.Image, right: tuple[int, int]) -> None:
    lay_from(canvas, image, (right[0] - image.width, right[1]))


def shrunk(image: Image.Image, room: int) -> Image.Image:
    """No wider than its room."""
    if image.width <= room:
        return image
    return image.resize((room, image.height * room // image.width), Image.Resampling.LANCZOS)
