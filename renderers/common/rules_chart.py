"""A game's chart: its hands from best to worst or its notes on scoring, each with an example."""

from functools import lru_cache

from bot.games.contract import Example
from bot.games.tiles import is_tile
from renderers.common import palette
from renderers.common.picture import Picture, encode
from renderers.common.pieces import draw_pieces, light_on
from renderers.common.shapes import lay_from
from renderers.common.table import draw_cloth
from renderers.common.text import fitted

_COLUMN = 480
_CARD = (82, 114)
_TILE = (68, 136)
_HEADING = 63
_MARGIN = 16
_ROOM = _COLUMN - 2 * _MARGIN


def draw_chart(chart: tuple[Example, ...], ranked: bool = True) -> Picture:
    """Down the left column, and then down the right. Only a ranking is numbered."""
    return _draw_chart(chart, tuple(str(example.name) for example in chart), ranked)


@lru_cache(maxsize=8)
def _draw_chart(chart: tuple[Example, ...], names: tuple[str, ...], ranked: bool) -> Picture:
    size = _TILE if is_tile(chart[0].pieces[0]) else _CARD
    rows, height = (len(chart) + 1) // 2, _HEADING + size[1] + 7
    canvas = draw_cloth((2 * _COLUMN, rows * height + _MARGIN)).copy()
    margin = (_COLUMN - 5 * size[0] - 24) // 2 if ranked else _MARGIN * 2
    sizes = range(28, 37 if ranked else 33)
    for place, example in enumerate(chart):
        left, top = place // rows * _COLUMN + margin, place % rows * height
        words = f"{place + 1}. {names[place]}" if ranked else names[place]
        name = fitted([words], sizes, _COLUMN - margin - _MARGIN // 2, palette.WHITE)
        defining = example.pieces[: example.defining]
        pieces = draw_pieces([(p, light_on(p, defining)) for p in example.pieces], size, _ROOM, 6)
        lay_from(canvas, name, (left, top + 36))
        lay_from(canvas, pieces, (left, top + _HEADING + size[1] // 2))
    return encode(canvas)
