"""A game's chart: its hands from best to worst, with an example of each."""

from functools import lru_cache

from bot.games.contract import Example
from renderers import palette
from renderers.encoding import encode
from renderers.felt import draw_cloth
from renderers.lettering import fitted
from renderers.pieces import draw_pieces, light_on
from renderers.scene import Picture
from renderers.shapes import lay

_CELL = (480, 184)
_CARD = (82, 114)
_MARGIN = 16
_ROOM = _CELL[0] - 2 * _MARGIN


@lru_cache(maxsize=8)
def draw_chart(chart: tuple[Example, ...], ranked: bool = True) -> Picture:
    """Down the left column, and then down the right."""
    rows = (len(chart) + 1) // 2
    canvas = draw_cloth((2 * _CELL[0], rows * _CELL[1] + _MARGIN)).copy()
    for place, example in enumerate(chart):
        left, top = place // rows * _CELL[0], place % rows * _CELL[1]
        words = f"{place + 1}. {example.name}" if ranked else example.name
        name = fitted([words], range(28, 37), _ROOM, palette.WHITE)
        telling = example.pieces[: example.telling]
        pieces = draw_pieces([(p, light_on(p, telling)) for p in example.pieces], _CARD, _ROOM, 6)
        start = left + (_CELL[0] - pieces.width) // 2
        lay(canvas, name, (start + name.width // 2, top + 36))
        lay(canvas, pieces, (start + pieces.width // 2, top + 120))
    return encode(canvas)
