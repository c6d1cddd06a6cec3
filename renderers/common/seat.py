"""What every game's seats are made of: a plate's colours, a name and a tag."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.table.player import Player
from renderers.common import palette
from renderers.common.chips import pill
from renderers.common.fonts import fitted, letters
from renderers.common.names import name_of
from renderers.common.palette import Colour
from renderers.common.shapes import lay, panel, row

TAG_HEIGHT = 36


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


@lru_cache(maxsize=1)
def draw_empty_chair() -> Image.Image:
    chair = panel((164, 60), 30, palette.ROOM, palette.FADED_EDGE)
    lay(chair, letters("Open seat", 28, palette.FADED, "Medium"), (82, 30))
    return chair


@lru_cache(maxsize=64)
def draw_tag(words: str, fill: Colour, room: int) -> Image.Image:
    colour = palette.INK if fill in (palette.TURN, palette.PALE_GOLD) else palette.WHITE
    text = fitted([words], range(28, 29), room - 28, colour)
    return pill(text, (text.width + 28, TAG_HEIGHT), fill)


def draw_name(player: Player, colour: Colour, room: int, largest: int = 32) -> Image.Image:
    badges = [_computer_badge()] if player.computer else []
    room -= sum(badge.width + 6 for badge in badges)
    name = fitted([name_of(player)], range(28, largest + 1, 2), room, colour, "Medium")
    return row([name, *badges], 6)


def _computer_badge() -> Image.Image:
    badge = panel((56, 28), 7, palette.BLURPLE)
    lay(badge, letters("BOT", 23, palette.WHITE), (28, 14))
    return badge
