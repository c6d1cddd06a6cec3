"""The line of tiles, with its open ends and the last tile marked."""

from collections.abc import Callable, Iterator

from bot.games.dominoes.line import Line
from bot.games.dominoes.view import GoatView
from bot.games.tiles import tile
from renderers.common import palette
from renderers.common.picture import PicturePart, centred
from renderers.common.pieces import draw_end, draw_tile
from renderers.common.shapes import Box, glow, pill
from renderers.common.text import letters
from renderers.dominoes.line_layout import Spread

_SEAM = 28
"""One part in this many is taken off each side of a tile, so that neighbours can be told apart."""


def line_parts(
    view: GoatView, field: Box, layout: Callable[[Line, Box], Spread]
) -> Iterator[PicturePart]:
    if not view.line.tiles:
        text = letters("Waiting for the first tile", 40, palette.FELT_TEXT, "Medium")
        yield centred("banner", pill(text, (text.width + 64, 84)), field)
        return
    tiles, ends = layout(view.line, field)
    for numbers, lying in zip(view.line.tiles, tiles, strict=True):
        lit = view.last is not None and tile(*numbers) in view.last.tiles
        box = lying.box.grown(-max(lying.first.width // _SEAM, 1))
        # A tile is drawn from its left or its top, whichever way the line runs.
        turned = numbers if lying.first < lying.second else (numbers[1], numbers[0])
        yield PicturePart("last" if lit else "tile", box, draw_tile(turned, box.size, lit))
        if lit:
            yield centred("glow", glow(box.size, palette.GOLD), box)
    for number, end in zip(view.line.ends, ends, strict=True):
        yield centred("end", draw_end(number, min(end.width - 4, 70)), end)
