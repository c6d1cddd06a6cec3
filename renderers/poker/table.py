"""The picture of the table that everyone sees."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from PIL import Image

from bot.games.poker.view import PokerView
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.picture import PicturePart, centred, painted
from renderers.common.scene import Scene
from renderers.common.shapes import framed
from renderers.common.table import draw_banner, draw_empty_chair, draw_felt, header_of
from renderers.common.text import legible, letters
from renderers.poker.columns.table import paint_in_columns
from renderers.poker.layout import BUTTON, dead_button, layout_for
from renderers.poker.middle import middle_parts
from renderers.poker.seat import plate_in, seat_parts


def paint_poker_table(scene: Scene, view: PokerView | None) -> Image.Image:
    if view and not (view.has_board or view.tiles):
        return paint_in_columns(scene, view)
    layout = layout_for(len(_chairs(scene)), *_kind(view))
    return painted(draw_felt(layout.size, layout.table, layout.radius), parts_of(scene, view))


def _kind(view: PokerView | None) -> tuple[bool, bool]:
    """Whether the table has a board, and whether it has a second."""
    return (view.has_board, view.second is not None) if view else (True, False)


def parts_of(scene: Scene, view: PokerView | None) -> Iterator[PicturePart]:
    chairs = _chairs(scene)
    layout = layout_for(len(chairs), *_kind(view))
    sitters = {sitter.chair: sitter for sitter in scene.sitters}
    yield header_of(scene)
    for chair, place in zip(chairs, layout.places, strict=False):
        if chair in sitters:
            yield from seat_parts(scene, view, sitters[chair], place)
        else:
            yield centred("chair", draw_empty_chair(), plate_in(place.seat))
    if scene.button is not None and chairs:
        if scene.button in chairs:
            spot = layout.places[chairs.index(scene.button)].button
        else:
            after = (bisect_left(chairs, scene.button) - 1) % len(chairs)
            spot = dead_button(len(chairs), after, *_kind(view))
        yield centred("button", _button(), spot)
    if view:
        yield from middle_parts(scene, view, layout)
    elif banner := legible(scene.banner):
        yield centred("banner", draw_banner(banner, layout.board.width - 56), layout.board)


@cached(megabytes=0.1)
def _button() -> Image.Image:
    letter = letters(tr("D"), 30, palette.INK, "Black")
    return framed(letter, (BUTTON, BUTTON), BUTTON // 2, palette.PAPER, palette.BRASS, 3)


def _chairs(scene: Scene) -> Sequence[int]:
    """Those that are drawn. Empty ones give up their room once there is a hand to show."""
    return sorted(sitter.chair for sitter in scene.sitters) if scene.play else range(scene.chairs)
