"""The picture that everyone sees, with the pot between the upper and the lower seats."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from bot.games.poker.view import PokerView
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.picture import PicturePart, centred, painted
from renderers.common.pieces import draw_piece, light_on
from renderers.common.scene import Scene
from renderers.common.shapes import Box, row
from renderers.common.table import HEADER, WIDTH, draw_felt, header_of
from renderers.common.text import letters
from renderers.poker.columns.seat import seat_parts, two_columns
from renderers.poker.from_seat.moves import last_moves
from renderers.poker.layout import POT_ROW
from renderers.poker.middle import draw_headline, draw_pots, winning_pieces

_SEAT = 476, 160
_MARGIN = 14
_MIDDLE = 190
_SHARED_CARD = 88, 120


class _Layout(NamedTuple):
    height: int
    seats: tuple[Box, ...]
    middle: Box


def _layout(count: int) -> _Layout:
    """Two sit across from each other, and of an odd number the first sits at the foot."""
    (width, height), step = _SEAT, _SEAT[1] + _MARGIN
    sides, centre = (_MARGIN, WIDTH - _MARGIN - width), (WIDTH - width) // 2
    places = [(sides[column], line) for column, line in two_columns(count - count % 2)]
    if count % 2:
        places.insert(0, (centre, count // 2))
    if count == 2:
        places = [(centre, 1), (centre, 0)]
    rows, first = 1 + max(line for _, line in places), HEADER.bottom + _MARGIN
    above = rows // 2
    seats = (
        Box(left, first + line * step + (_MIDDLE if line >= above else 0), width, height)
        for left, line in places
    )
    middle = Box(100, first + above * step, WIDTH - 200, _MIDDLE - _MARGIN)
    return _Layout(first + rows * step + _MIDDLE, tuple(seats), middle)


def paint_in_columns(scene: Scene, view: PokerView) -> Image.Image:
    height = _layout(len(scene.sitters)).height
    table = Box(30, HEADER.bottom + 50, WIDTH - 60, height - HEADER.bottom - 100)
    return painted(draw_felt((WIDTH, height), table, 200, False), parts_of(scene, view))


def parts_of(scene: Scene, view: PokerView) -> Iterator[PicturePart]:
    layout, moves = _layout(len(scene.sitters)), last_moves(view)
    yield header_of(scene)
    for sitter, box in zip(scene.sitters, layout.seats, strict=True):
        move = None if sitter.seat is None else moves.get(sitter.seat)
        yield from seat_parts(scene, view, sitter, move, box)
    room = layout.middle
    if view.board:
        yield centred("board", draw_shared(view), room._replace(left=room.right - 220, width=220))
        room = room._replace(width=room.width - 230)
    headline = Box(room.left, room.top + 22, room.width, 64)
    yield centred("headline", draw_headline(view, headline.size), headline)
    beneath = Box(room.left, headline.bottom + 12, room.width, 2 * POT_ROW)
    if pots := draw_pots(view, beneath.size):
        yield centred("pots", pots, beneath)
    else:
        street = letters(str(view.street_name(view.street)), 32, palette.FELT_TEXT, "Medium")
        yield centred("street", street, beneath._replace(height=44))


def draw_shared(view: PokerView) -> Image.Image:
    """Stud's last card, when the pack had only one to give."""
    (card,), label = view.board, letters(tr("Shared"), 30, palette.WHITE, "Medium")
    return row([label, draw_piece(card, _SHARED_CARD, light_on(card, winning_pieces(view)))], 10)
