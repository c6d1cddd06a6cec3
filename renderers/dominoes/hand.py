"""A player's own tiles at Goat. It changes only when they do, or the line's ends."""

from PIL import Image

from bot.games.dominoes.view import GoatView
from bot.games.pieces import Pieces
from bot.games.tiles import halves
from renderers.common import palette
from renderers.common.pieces import Light, draw_end, draw_rows
from renderers.common.shapes import lay, pill, row
from renderers.common.table import draw_cloth
from renderers.common.text import letters

_WIDTH = 960
_MARGIN = 22
_CAPTION = 96
_TILE = (116, 232)
_RAISED = 16
_MOST_IN_A_ROW = 11


def held_at_goat(view: GoatView, seat: int) -> tuple[Pieces, tuple[int, ...]]:
    return view.players[seat].pieces, view.line.ends if view.line.tiles else ()


def paint_tiles(pieces: Pieces, ends: tuple[int, ...]) -> Image.Image:
    """Before the lead there are no ends."""
    lights: list[tuple[str, Light]] = [
        (piece, "lit" if set(halves(piece)) & set(ends) else "plain") for piece in pieces
    ]
    if lights:
        tiles = draw_rows(lights, _TILE, _WIDTH - 2 * _MARGIN, 10, _MOST_IN_A_ROW, _RAISED)
    else:
        tiles = letters("No tiles left", 56, palette.PALE_GOLD)
    room = max(tiles.height, _TILE[1] + _RAISED)
    canvas = draw_cloth((_WIDTH, _CAPTION + room + _MARGIN)).copy()
    lay(canvas, tiles, (_WIDTH // 2, _CAPTION + room // 2))
    label = letters("Open ends" if ends else "No tile led yet", 36, palette.FELT_TEXT, "Medium")
    caption = row([label, *(draw_end(end, 60) for end in ends)], 14)
    lay(canvas, pill(caption, (caption.width + 56, 72)), (_WIDTH // 2, 50))
    return canvas
