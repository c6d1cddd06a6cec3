"""A player's plate: their avatar and side, how many tiles they hold, and what they last did."""

from collections.abc import Iterator, Sequence

from PIL import Image

from bot.games.dominoes.facts import Drew, Knocked
from bot.games.dominoes.view import DominoView
from bot.text.phrases import tr, tr_plural
from renderers.common import palette
from renderers.common.avatar import draw_avatar
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.pieces import draw_knock
from renderers.common.scene import Sitter
from renderers.common.shapes import Size, lay, lay_from, lay_to, panel, pill, row, shrunk
from renderers.common.table import Look, draw_name
from renderers.common.text import fitted, letters

Tag = tuple[str, Colour]

_BLOCK = 94
_AVATAR = 74
_PADDING = 14


def tags_of(view: DominoView, seat: int, to_act: bool) -> tuple[Tag, ...]:
    since = [fact for fact in view.since if fact.seat == seat]
    drawn = sum(isinstance(fact, Drew) for fact in since)
    tags: list[Tag] = [(tr("Drew {tiles:d}", tiles=drawn), palette.PURPLE)] if drawn else []
    if any(isinstance(fact, Knocked) for fact in since):
        tags.append((tr("Knocked"), palette.RED))
    if to_act:
        tags.append((tr("To play") if view.line.tiles else tr("To lead"), palette.TURN))
    elif view.last and view.last.seat == seat and not since:
        points = view.last.points
        words = tr("Scored {points:d}", points=points) if points else tr("Played")
        tags.append((words, palette.PALE_GOLD))
    return tuple(tags)


def notes_of(view: DominoView, summed: bool = False) -> Iterator[tuple[str, str, Colour]]:
    """What is on the table besides the tiles: each note's kind, its words and its colour."""
    line = view.line
    if line.spins and line.tiles:
        parts = [str(end.counts) for end in line.open_ends if end.counts and summed]
        total = f"{' + '.join(parts)} = {line.total}" if parts[1:] else str(line.total)
        yield (
            "count",
            tr("Count {total}", total=total),
            palette.PALE_GOLD if line.points else palette.PLATE,
        )
    if view.left_to_draw:
        yield "boneyard", tr("{tiles:d} to draw", tiles=view.left_to_draw), palette.FELT_SHADE
    if view.sheet.carry:
        yield "carry", tr("{points:d} carried", points=view.sheet.carry), palette.RED


def ink_on(fill: Colour) -> Colour:
    return palette.INK if fill in (palette.TURN, palette.PALE_GOLD) else palette.WHITE


def tiles_held(count: int) -> str:
    return tr_plural("{count} tile", "{count} tiles", count)


@cached(megabytes=2)
def draw_label(words: str, fill: Colour, room: int) -> Image.Image:
    text = fitted([words], range(30, 31), room - 24, ink_on(fill))
    return pill(text, (text.width + 24, 38), fill)


def draw_lacks(knocks: Sequence[int], colour: Colour, room: int) -> Image.Image:
    numbers = row([draw_knock(number) for number in knocks], 3)
    said = row([letters(tr("Lacks"), 30, colour, "Medium"), numbers], 7)
    if said.width <= room:
        return said
    return shrunk(row([letters(tr("No"), 30, colour, "Medium"), numbers], 7), room)


@cached(megabytes=8)
def draw_plate(
    sitter: Sitter,
    side: Colour,
    look: Look,
    size: Size,
    count: str = "",
    tags: tuple[Tag, ...] = (),
    knocks: tuple[int, ...] = (),
) -> Image.Image:
    width, height = size
    image = panel(size, 16, look.fill, look.edge, 4 if look.glows else 2)
    coloured = panel(size, 16, side, look.edge if look.glows else side, 4)
    image.paste(coloured.crop((0, 0, _BLOCK, height)))
    lay(image, draw_avatar(sitter, _AVATAR), (_BLOCK // 2 + 1, height // 2))
    left, room = _BLOCK + _PADDING, width - _BLOCK - 2 * _PADDING
    first = height // 2
    if tags or knocks:
        first -= 22
        lay_from(image, _news(tags, knocks, look, room), (left, height // 2 + 21))
    if count:
        held = letters(count, 36, look.stack)
        lay_to(image, held, (width - _PADDING, first))
        room -= held.width + _PADDING
    lay_from(image, draw_name(sitter.player, look.name, room, range(30, 37, 2)), (left, first))
    return image


def _news(tags: Sequence[Tag], knocks: Sequence[int], look: Look, room: int) -> Image.Image:
    items = [draw_label(words, fill, room) for words, fill in tags]
    if knocks:
        items.append(draw_lacks(knocks, look.name, room))
    return shrunk(row(items, 10), room)
