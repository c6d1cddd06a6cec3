"""The round picture at a seat: a member's avatar, their initials, or a computer's face."""

from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from zlib import crc32

from PIL import Image, ImageDraw, ImageOps

from bot.table.player import Player
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.scene import Sitter
from renderers.common.shapes import OVERSAMPLE, rounded
from renderers.common.text import fitted_mask, legible, name_of, write

_FORMATS = ("WEBP", "PNG", "JPEG", "GIF")
_MOST_PIXELS = 512 * 512
_KEPT_ACROSS = 64
"""Decoding costs far more than scaling, and at this size the cache holds 300 tables' worth."""
_COLOURS: tuple[Colour, ...] = (
    palette.TEAL,
    palette.ORANGE,
    palette.PURPLE,
    palette.GREEN,
    palette.BLUE,
    (196, 44, 116),
    (150, 104, 20),
    (176, 52, 52),
)
"""White letters can be read on each, and none is the computers' colour."""


class _File(BytesIO):
    """As a cache's key, it holds only its digest once it is closed."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._digest = sha256(data).digest()

    def __hash__(self) -> int:
        return hash(self._digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _File) and other._digest == self._digest


def draw_avatar(sitter: Sitter, diameter: int) -> Image.Image:
    """RGBA, and shared between pictures, so copy it before drawing on it."""
    player = sitter.player
    if player.computer:
        return _draw_computer(diameter)
    if player.id < 0:  # A deleted member.
        return _draw_figure(palette.SLATE, diameter)
    if sitter.avatar:
        # Pillow's decoders raise errors of many kinds, and none is worth the whole picture.
        with suppress(Exception), _File(sitter.avatar) as file:
            return _cut_round(
                _decoded(file).resize((diameter, diameter), Image.Resampling.BILINEAR)
            )
    colour = _COLOURS[crc32(str(player.id).encode()) % len(_COLOURS)]
    if initials := initials_of(player):
        return _draw_initials(initials, colour, diameter)
    return _draw_figure(colour, diameter)


@lru_cache(maxsize=4096)
def initials_of(player: Player) -> str:
    """Of the first and last words of the name on their plate. Empty if that has no letters."""
    names = (name_of(player), player.username) if legible(player.name) else (player.username,)
    for name in names:
        words = ("".join(filter(str.isalnum, word)) for word in legible(name).split())
        if firsts := [legible(word[0].upper())[:1] or word[0] for word in words if word]:
            return firsts[0] + firsts[-1] if len(firsts) > 1 else firsts[0]
    return ""


@cached(megabytes=40)
def _decoded(file: _File) -> Image.Image:
    with Image.open(file, formats=_FORMATS) as source:
        if source.width * source.height > _MOST_PIXELS:
            raise ValueError("An avatar is too large to decode.")
        square = ImageOps.fit(source.convert("RGBA"), (_KEPT_ACROSS, _KEPT_ACROSS))
    ground = Image.new("RGBA", square.size, palette.SLATE)
    return Image.alpha_composite(ground, square).convert("RGB")


@cached(megabytes=8)
def _draw_initials(initials: str, colour: Colour, diameter: int) -> Image.Image:
    image = Image.new("RGBA", (diameter, diameter), colour)
    sizes = range(max(diameter // 3, 1), diameter * 3 // 5 + 2)
    mask = fitted_mask([initials], sizes, diameter * 3 // 4)
    write(image, mask, palette.WHITE, (diameter // 2, diameter // 2))
    return _cut_round(image)


@lru_cache(maxsize=32)
def _draw_figure(colour: Colour, diameter: int) -> Image.Image:
    """A head and shoulders."""
    across = diameter * OVERSAMPLE
    image = Image.new("RGBA", (across, across), colour)
    draw = ImageDraw.Draw(image)
    draw.circle((across * 0.5, across * 0.38), across * 0.18, palette.SILVER)
    draw.circle((across * 0.5, across * 0.98), across * 0.36, palette.SILVER)
    return _cut_round(image.reduce(OVERSAMPLE))


@lru_cache(maxsize=16)
def _draw_computer(diameter: int) -> Image.Image:
    """A robot's head."""
    across = diameter * OVERSAMPLE
    image = Image.new("RGBA", (across, across), palette.BLURPLE)
    draw = ImageDraw.Draw(image)

    def box(*edges: float) -> list[float]:
        return [edge * across for edge in edges]

    draw.rectangle(box(0.475, 0.2, 0.525, 0.34), palette.WHITE)
    draw.ellipse(box(0.44, 0.11, 0.56, 0.23), palette.WHITE)
    draw.rounded_rectangle(box(0.2, 0.32, 0.8, 0.77), across * 0.11, palette.WHITE)
    draw.ellipse(box(0.3, 0.43, 0.44, 0.57), palette.BLURPLE)
    draw.ellipse(box(0.56, 0.43, 0.7, 0.57), palette.BLURPLE)
    draw.rectangle(box(0.38, 0.64, 0.62, 0.69), palette.BLURPLE)
    return _cut_round(image.reduce(OVERSAMPLE))


def _cut_round(image: Image.Image) -> Image.Image:
    image.putalpha(_disc(image.width))
    return image


@lru_cache(maxsize=16)
def _disc(diameter: int) -> Image.Image:
    return rounded((diameter, diameter), diameter // 2)
