"""The picture of the table that everyone sees."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.games.poker.view import PokerView
from renderers import palette
from renderers.chips import draw_bet, draw_button, draw_winnings, pill
from renderers.encoding import encode
from renderers.felt import draw_felt
from renderers.layout import BUTTON, HEADER, WIDTH, Layout, Place, dead_button, layout_for
from renderers.lettering import fitted, letters
from renderers.middle import draw_board, draw_headline, draw_pots, winning_pieces
from renderers.names import legible
from renderers.scene import Picture, Scene, Sitter
from renderers.seat import draw_empty_chair, draw_seat, look_of, plate_in
from renderers.shapes import Box, glow, lay

_MARGIN = 16


class Part(NamedTuple):
    """Something on the table, and the space that it takes."""

    kind: str
    box: Box
    image: Image.Image


def draw_table(scene: Scene) -> Picture:
    return encode(paint_table(scene))


def paint_table(scene: Scene) -> Image.Image:
    layout = layout_for(len(_chairs(scene)))
    canvas = draw_felt(layout.size, layout.table, layout.radius).copy()
    # Light falls under its neighbours, never on them.
    for part in sorted(parts_of(scene), key=lambda part: part.kind != "glow"):
        lay(canvas, part.image, part.box.centre)
    return canvas


def parts_of(scene: Scene) -> Iterator[Part]:
    chairs = _chairs(scene)
    layout = layout_for(len(chairs))
    sitters = {sitter.chair: sitter for sitter in scene.sitters}
    banner = legible(scene.banner)
    header = _header(legible(scene.title), scene.number, banner if scene.play else "")
    yield _part("header", header, HEADER)
    for chair, place in zip(chairs, layout.places, strict=False):
        if chair in sitters:
            yield from _sitter(scene, sitters[chair], place)
        else:
            yield _part("chair", draw_empty_chair(), plate_in(place.seat))
    if scene.button is not None and chairs:
        yield _part("button", draw_button(BUTTON), _button_spot(scene.button, chairs, layout))
    if isinstance(scene.play, PokerView):
        yield from _middle(scene.play, layout)
    elif banner:
        text = fitted([banner], range(28, 47, 2), layout.board.width - 56, palette.WHITE)
        yield _part("banner", pill(text, (text.width + 56, 84), palette.FELT_SHADE), layout.board)


def _part(kind: str, image: Image.Image, space: Box) -> Part:
    return Part(kind, Box.around(space.centre, image.size), image)


def _chairs(scene: Scene) -> Sequence[int]:
    """Those that are drawn. Empty ones give up their room once there is a hand to show."""
    return sorted(sitter.chair for sitter in scene.sitters) if scene.play else range(scene.chairs)


def _button_spot(button: int, chairs: Sequence[int], layout: Layout) -> Box:
    if button in chairs:
        return layout.places[chairs.index(button)].button
    return dead_button(len(chairs), (bisect_left(chairs, button) - 1) % len(chairs))


def _sitter(scene: Scene, sitter: Sitter, place: Place) -> Iterator[Part]:
    view = scene.play if isinstance(scene.play, PokerView) else None
    hand = view.players[sitter.seat] if view and sitter.seat is not None else None
    look = look_of(sitter, hand, sitter.seat in scene.to_act, bool(view and view.finished))
    playing = winning_pieces(view) if view else frozenset()
    yield _part("seat", draw_seat(sitter, hand, look, playing, place.seat.size), place.seat)
    if look.glows:
        plate = plate_in(place.seat)
        yield _part("glow", glow(plate.size, look.edge), plate)
    if hand and hand.won:
        yield _chips("winnings", draw_winnings(hand.won, place.bet.size), place)
    elif hand and hand.bet:
        yield _chips("bet", draw_bet(hand.bet, place.bet.size), place)


def _chips(kind: str, image: Image.Image, place: Place) -> Part:
    """As near to their owner as the space allows, so that there is no doubt whose they are."""
    wanted = place.seat.centre[0] - image.width // 2
    left = min(max(wanted, place.bet.left), place.bet.right - image.width)
    return Part(kind, Box(left, place.bet.top, *image.size), image)


def _middle(view: PokerView, layout: Layout) -> Iterator[Part]:
    board = draw_board(view.board, winning_pieces(view), layout.board_card)
    yield _part("board", board, layout.board)
    yield _part("headline", draw_headline(view, layout.headline.size), layout.headline)
    if pots := draw_pots(view, layout.pots.size):
        yield _part("pots", pots, layout.pots)


@lru_cache(maxsize=32)
def _header(title: str, number: int | None, banner: str) -> Image.Image:
    """A banner takes the title's place, where it hides nothing of the hand."""
    image = Image.new("RGBA", HEADER.size, palette.GOLD if banner else palette.ROOM)
    middle, room = HEADER.centre[1], WIDTH - 2 * _MARGIN
    if number is not None:
        hand = letters(f"Hand {number:,}", 28, palette.INK if banner else palette.FADED, "Medium")
        lay(image, hand, (WIDTH - _MARGIN - hand.width // 2, middle))
        room -= hand.width + _MARGIN
    if banner:
        text = fitted([banner], range(28, 37, 2), room, palette.INK)
    else:
        text = fitted([title], range(28, 29), room, palette.SILVER, "Medium")
    lay(image, text, (_MARGIN + text.width // 2, middle))
    return image
