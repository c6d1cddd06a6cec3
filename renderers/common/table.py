"""What every game's table is made of: the felt, a header, a banner, and seats' names and tags."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from bot.table.player import Player
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.picture import PicturePart, centred
from renderers.common.scene import Scene
from renderers.common.shapes import Box, Size, framed, lay, pill, rounded, row
from renderers.common.text import fitted, fitted_mask, legible, letters, name_of, write

WIDTH = 992
"""It is read at 350 px, so 28 px is the smallest size for text that matters."""
HEADER = Box(0, 0, WIDTH, 48)
_MARGIN = 16
TAG_HEIGHT = 36
_RAIL = 32
_NAME_SIZES = range(28, 33, 2)


class Look(NamedTuple):
    fill: Colour
    edge: Colour
    name: Colour
    stack: Colour
    glows: bool = False


PLAYING = Look(palette.PLATE, palette.PLATE_EDGE, palette.WHITE, palette.PALE_GOLD)
ALL_IN = Look(palette.PLATE, palette.RED, palette.WHITE, palette.PALE_RED)
OUT = Look(palette.PLATE, palette.FADED_EDGE, palette.FADED, palette.FADED)
TO_ACT = Look(palette.WHITE, palette.TURN, palette.INK, palette.INK, glows=True)
WINNER = Look(palette.GOLD, palette.PALE_GOLD, palette.INK, palette.INK, glows=True)


def header_of(scene: Scene) -> PicturePart:
    number = "" if scene.number is None else tr("Hand {number}", number=scene.number)
    banner = legible(scene.banner) if scene.play else ""
    return centred("header", _header(legible(scene.title), number, banner), HEADER)


def _header(title: str, number: str, banner: str) -> Image.Image:
    """A banner takes the title's place, where it hides nothing of the hand."""
    image = Image.new("RGB", HEADER.size, palette.GOLD if banner else palette.ROOM)
    middle, room = HEADER.centre[1], WIDTH - 2 * _MARGIN
    if number:
        hand = fitted_mask([number], range(28, 29), room, "Medium")
        colour = palette.INK if banner else palette.FADED
        write(image, hand, colour, (WIDTH - _MARGIN - hand.width // 2, middle))
        room -= hand.width + _MARGIN
    if banner:
        text, colour = fitted_mask([banner], range(28, 37, 2), room), palette.INK
    else:
        text, colour = fitted_mask([title], range(28, 29), room, "Medium"), palette.SILVER
    write(image, text, colour, (_MARGIN + text.width // 2, middle))
    return image


def draw_banner(words: str, room: int) -> Image.Image:
    text = fitted([words], range(28, 47, 2), room, palette.WHITE)
    return pill(text, (text.width + 56, 84))


@cached(megabytes=0.5)
def draw_empty_chair() -> Image.Image:
    label = letters(tr("Open seat"), 28, palette.FADED, "Medium")
    return framed(label, (164, 60), 30, palette.ROOM, palette.FADED_EDGE)


@lru_cache(maxsize=64)
def draw_tag(words: str, fill: Colour, room: int) -> Image.Image:
    colour = palette.INK if fill in (palette.TURN, palette.PALE_GOLD) else palette.WHITE
    text = fitted([words], range(28, 29), room - 28, colour)
    return pill(text, (text.width + 28, TAG_HEIGHT), fill)


def write_name(
    plate: Image.Image, player: Player, colour: Colour, room: int, centre: tuple[int, int]
) -> None:
    if player.computer:
        lay(plate, draw_name(player, colour, room), centre)
    else:
        write(plate, fitted_mask([name_of(player)], _NAME_SIZES, room, "Medium"), colour, centre)


def draw_name(player: Player, colour: Colour, room: int, sizes: range = _NAME_SIZES) -> Image.Image:
    if not player.computer:
        return fitted([name_of(player)], sizes, room, colour, "Medium")
    badge = _badge()
    name = fitted([name_of(player)], sizes, room - badge.width - 6, colour, "Medium")
    return row([name, badge], 6)


@cached(megabytes=0.5)
def _badge() -> Image.Image:
    return framed(letters(tr("BOT"), 23, palette.WHITE), (56, 28), 7, palette.BLURPLE)


def _spotlight(size: Size, middle: Colour, edge: Colour) -> Image.Image:
    falloff = Image.radial_gradient("L").point(lambda far: min(far * far // 170, 255))
    return ImageOps.colorize(falloff.resize(size, Image.Resampling.BILINEAR), middle, edge)


@cached(megabytes=32)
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


@cached(megabytes=16)
def draw_cloth(size: Size) -> Image.Image:
    """The felt alone, from close up."""
    return _spotlight(size, palette.FELT, palette.FELT_EDGE)
