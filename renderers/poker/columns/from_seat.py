"""The same table from one player's seat. Only those who were dealt in are drawn."""

from collections.abc import Iterator

from PIL import Image

from bot.frozen import replace
from bot.games.poker.view import PokerView
from renderers.common.picture import PicturePart, centred, painted
from renderers.common.pieces import draw_piece, light_on
from renderers.common.scene import Scene
from renderers.common.shapes import Box
from renderers.common.table import draw_felt
from renderers.common.text import name_of
from renderers.poker.columns.seat import seat_parts, two_columns
from renderers.poker.from_seat.layout import MARGIN, WIDTH, Layout, height_for, layout_for
from renderers.poker.from_seat.middle import middle_parts
from renderers.poker.from_seat.moves import last_moves
from renderers.poker.from_seat.own import own_parts
from renderers.poker.middle import winning_pieces

_SEAT_WIDTH = (WIDTH - 3 * MARGIN) // 2
_TALLEST_SEAT = 156
_OWN_CARDS = 150
_SHARED_CARD = 70, 96


def _layout(dealt: int) -> Layout:
    """The pot takes the place after the last seat, or a row of its own."""
    usual, others = layout_for(1, height_for(dealt)), dealt - 1
    pieces = usual.pieces._replace(top=usual.pieces.bottom - _OWN_CARDS, height=_OWN_CARDS)
    status = usual.status._replace(top=pieces.top - usual.status.height - 6)
    rows = others // 2 + 1 + (others == 1)
    step = min(_TALLEST_SEAT + MARGIN, (status.top - MARGIN) // rows)

    def cell(column: float, line: int) -> Box:
        left = MARGIN + round(column * (_SEAT_WIDTH + MARGIN))
        return Box(left, MARGIN + line * step, _SEAT_WIDTH, step - MARGIN)

    seats = [cell(0.5, 0)] if others == 1 else [cell(*place) for place in two_columns(others)]
    middle = cell(1, rows - 1)
    if others % 2 == 0 or others == 1:
        top = seats[0].bottom + MARGIN
        middle = Box(status.left, top, status.width, status.top - top)
    return replace(usual, seats=tuple(seats), middle=middle, status=status, pieces=pieces)


def paint_in_columns(scene: Scene, view: PokerView) -> Image.Image:
    layout = _layout(len(view.players))
    table = layout.table._replace(left=-20, width=WIDTH + 40)
    return painted(draw_felt(layout.size, table, 120, False), parts_of(scene, view))


def parts_of(scene: Scene, view: PokerView) -> Iterator[PicturePart]:
    assert view.seat is not None
    layout, moves, count = _layout(len(view.players)), last_moves(view), len(view.players)
    sitters = {sitter.seat: sitter for sitter in scene.sitters if sitter.seat is not None}
    yield from own_parts(scene, view, sitters[view.seat], moves.get(view.seat), layout)
    for step, box in enumerate(layout.seats, 1):
        seat = (view.seat + step) % count
        yield from seat_parts(scene, view, sitters[seat], moves.get(seat), box)
    middle = layout.middle
    for card in view.board:
        shared = draw_piece(card, _SHARED_CARD, light_on(card, winning_pieces(view)))
        yield centred("board", shared, middle._replace(width=shared.width))
        middle = middle._replace(left=middle.left + shared.width, width=middle.width - shared.width)
    names = {seat: name_of(sitter.player) for seat, sitter in sitters.items()}
    yield from middle_parts(view, names, replace(layout, middle=middle))
