"""The line of tiles, with its open ends and the last tile marked."""

from collections.abc import Callable, Iterator

from bot.games.dominoes.line import Line
from bot.games.dominoes.view import DominoView
from bot.games.tiles import tile
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.picture import PicturePart, centred
from renderers.common.pieces import draw_end, draw_tile
from renderers.common.shapes import Box, framed, glow, pill
from renderers.common.text import letters
from renderers.dominoes.arms_layout import cross
from renderers.dominoes.line_layout import Lying, Spread

_SEAM = 28
"""One part in this many is taken off each side of a tile, so that neighbours can be told apart."""


def line_parts(
    view: DominoView, field: Box, layout: Callable[[Line, Box], Spread]
) -> Iterator[PicturePart]:
    if not view.line.tiles:
        text = letters(tr("Waiting for the first tile"), 40, palette.FELT_TEXT, "Medium")
        yield centred("banner", pill(text, (text.width + 64, 84)), field)
        return
    if view.line.spinner is not None:
        yield from _cross_parts(view, field)
        return
    tiles, ends = layout(view.line, field)
    for numbers, lying in zip(view.line.tiles, tiles, strict=True):
        yield from _tile_parts(view, numbers, lying)
    yield from map(_end_part, view.line.ends, ends)


def _cross_parts(view: DominoView, field: Box) -> Iterator[PicturePart]:
    line = view.line
    assert line.spinner is not None
    spinner, arms = cross(line, field)
    half = spinner._replace(height=spinner.width)
    halves = Lying(half, half._replace(top=half.bottom))
    yield from _tile_parts(view, line.tiles[line.spinner], halves)
    for number, arm in zip(line.ends, arms, strict=True):
        for place, (numbers, lying) in enumerate(zip(arm.numbers, arm.tiles, strict=True)):
            if arm.left_out and not place:
                more = letters(f"+{arm.left_out}", 30, palette.FELT_TEXT)
                blank = framed(more, lying.box.size, 8, palette.FELT_SHADE, palette.FELT_TEXT, 2)
                yield PicturePart("left out", lying.box, blank)
            else:
                yield from _tile_parts(view, numbers, lying)
        yield _end_part(number, arm.end)


def _tile_parts(view: DominoView, numbers: tuple[int, int], lying: Lying) -> Iterator[PicturePart]:
    lit = view.last is not None and tile(*numbers) in view.last.tiles
    box = lying.box.grown(-max(lying.first.width // _SEAM, 1))
    # A tile is drawn from its left or its top, whichever way the line runs.
    turned = numbers if lying.first < lying.second else (numbers[1], numbers[0])
    yield PicturePart("last" if lit else "tile", box, draw_tile(turned, box.size, lit))
    if lit:
        yield centred("glow", glow(box.size, palette.GOLD), box)


def _end_part(number: int, square: Box) -> PicturePart:
    return centred("end", draw_end(number, min(max(square.width - 4, 42), 70)), square)
