"""A player's plate: their side's colour, how many tiles they hold, and what they last did."""

from collections.abc import Sequence

from PIL import Image

from bot.games.dominoes.facts import Drew, Knocked
from bot.games.dominoes.view import GoatView
from bot.table.player import Player
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.pieces import draw_knock
from renderers.common.shapes import Size, lay, lay_from, panel, row, shrunk
from renderers.common.table import Look, draw_name, draw_tag
from renderers.common.text import fitted, letters

Tag = tuple[str, Colour]

_BLOCK = 94
_PADDING = 14


def tags_of(view: GoatView, seat: int, to_act: bool) -> tuple[Tag, ...]:
    since = [fact for fact in view.since if fact.seat == seat]
    drawn = sum(isinstance(fact, Drew) for fact in since)
    tags: list[Tag] = [(f"Drew {drawn}", palette.TEAL)] if drawn else []
    if any(isinstance(fact, Knocked) for fact in since):
        tags.append(("Knocked", palette.RED))
    if to_act:
        tags.append(("To play" if view.line.tiles else "To lead", palette.TURN))
    elif view.last and view.last.seat == seat and not since:
        tags.append(("Played", palette.PALE_GOLD))
    return tuple(tags)


@cached(megabytes=8)
def draw_plate(
    player: Player,
    side: Colour,
    look: Look,
    size: Size,
    count: tuple[int, str] | None = None,
    tags: tuple[Tag, ...] = (),
    knocks: tuple[int, ...] = (),
) -> Image.Image:
    """`count` is a number and what it counts."""
    width, height = size
    image = panel(size, 16, look.fill, look.edge, 4 if look.glows else 2)
    block = _BLOCK if count else 24
    coloured = panel(size, 16, side, look.edge if look.glows else side, 4)
    image.paste(coloured.crop((0, 0, block, height)))
    if count:
        number = fitted([str(count[0])], range(42, 55, 4), block - 14, palette.WHITE)
        lay(image, number, (block // 2 + 1, height // 2 - 14))
        unit = letters(count[1], 26, palette.WHITE, "Medium")
        lay(image, unit, (block // 2 + 1, height // 2 + 26))
    left, room = block + _PADDING, width - block - 2 * _PADDING
    name = draw_name(player, look.name, room, range(28, 37, 2))
    if tags or knocks:
        lay_from(image, name, (left, height // 2 - 22))
        lay_from(image, _news(tags, knocks, look, room), (left, height // 2 + 21))
    else:
        lay_from(image, name, (left, height // 2))
    return image


def _news(tags: Sequence[Tag], knocks: Sequence[int], look: Look, room: int) -> Image.Image:
    items = [draw_tag(words, fill, room) for words, fill in tags]
    if knocks:
        label = letters("Lacks", 28, look.name, "Medium")
        items.append(row([label, row([draw_knock(number) for number in knocks], 3)], 7))
    return shrunk(row(items, 10), room)
