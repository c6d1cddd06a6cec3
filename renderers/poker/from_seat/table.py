"""The whole picture, with the other players clockwise from the viewer."""

from collections.abc import Iterator

from PIL import Image

from bot.games.poker.view import PokerView
from renderers.common.picture import PicturePart, centred, painted
from renderers.common.scene import Scene
from renderers.common.table import draw_felt
from renderers.common.text import name_of
from renderers.poker.columns.from_seat import paint_in_columns
from renderers.poker.from_seat.labels import draw_button
from renderers.poker.from_seat.layout import Layout, dead_button, height_for, layout_for
from renderers.poker.from_seat.middle import middle_parts
from renderers.poker.from_seat.moves import last_moves
from renderers.poker.from_seat.opponent import opponent_parts
from renderers.poker.from_seat.own import own_parts

_RADIUS = 330


def paint_poker_seat(scene: Scene, view: PokerView) -> Image.Image:
    if not (view.has_board or view.tiles):
        return paint_in_columns(scene, view)
    layout = _layout(scene, view)
    return painted(draw_felt(layout.size, layout.table, _RADIUS, False), parts_of(scene, view))


def parts_of(scene: Scene, view: PokerView) -> Iterator[PicturePart]:
    assert view.seat is not None
    layout, moves = _layout(scene, view), last_moves(view)
    own = next(sitter for sitter in scene.sitters if sitter.seat == view.seat)

    def clockwise(chair: int) -> tuple[bool, int]:
        return chair < own.chair, chair

    _, *others = sorted(scene.sitters, key=lambda sitter: clockwise(sitter.chair))
    yield from own_parts(scene, view, own, moves.get(view.seat), layout)
    for sitter, box in zip(others, layout.seats, strict=True):
        move = None if sitter.seat is None else moves.get(sitter.seat)
        yield from opponent_parts(scene, view, sitter, move, layout.shape, box)
    if scene.button is not None and all(s.chair != scene.button for s in scene.sitters):
        after = sum(clockwise(other.chair) < clockwise(scene.button) for other in others)
        yield centred("button", draw_button(), dead_button(layout, after))
    names = {s.seat: name_of(s.player) for s in scene.sitters if s.seat is not None}
    yield from middle_parts(view, names, layout)


def _layout(scene: Scene, view: PokerView) -> Layout:
    return layout_for(len(scene.sitters) - 1, height_for(len(view.players)), view.has_board)
