"""The viewer's own tiles, at the bottom of the picture from their seat."""

import math
from collections.abc import Iterator

from PIL import Image

from bot.games.pieces import Piece, Pieces
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.picture import PicturePart
from renderers.common.pieces import Light, draw_piece, light_on
from renderers.common.shapes import Box, Size, lay, panel
from renderers.common.text import letters

_WIDEST = 88
_MOST_STANDING = 13
"""More would be too narrow in one row, so they lie in three."""
_LYING = (120, 60)
_LYING_IN_A_ROW = 7
_FRAME = 5
_LIFT = 10
_LABEL = 26
_NEW = (150, 70, 240)


def own_tile_parts(hand: Pieces, drawn: Pieces, fit: Pieces, room: Box) -> Iterator[PicturePart]:
    """Those that `fit` are lit and the rest dimmed, unless none is given. The newly drawn come
    last, in a frame."""
    tiles = [*(piece for piece in hand if piece not in drawn), *drawn]
    standing = len(tiles) <= _MOST_STANDING
    columns = max(len(tiles), 1) if standing else _LYING_IN_A_ROW
    width = min(_WIDEST, room.width // columns - 2 * _FRAME)
    size = (width, 2 * width) if standing else _LYING
    across = min(room.width // columns, size[0] + 4 * _FRAME)
    down = size[1] + 2 * _FRAME + (_LABEL + _LIFT if standing else 1)
    left, top, _, _ = Box.around(
        room.centre, (columns * across, math.ceil(len(tiles) / columns) * down)
    )
    for place, piece in enumerate(tiles):
        image = _draw_own(piece, size, light_on(piece, fit), piece in drawn)
        x = left + place % columns * across + (across - image.width) // 2
        y = top + place // columns * down + (_LIFT if standing and piece not in fit else 0)
        yield PicturePart("drawn" if piece in drawn else "own", Box(x, y, *image.size), image)


@cached(megabytes=12)
def _draw_own(piece: Piece, size: Size, light: Light, new: bool) -> Image.Image:
    width, height = size[0] + 2 * _FRAME, size[1] + 2 * _FRAME
    labelled = new and height > width
    whole = width, height + (_LABEL if labelled else 0)
    image = panel(whole, 14, _NEW) if new else Image.new("RGBA", whole)
    lay(image, draw_piece(piece, size, light), (width // 2, height // 2))
    if labelled:
        lay(image, letters(tr("New"), 30, palette.WHITE), (width // 2, height + _LABEL // 2 - 3))
    return image
