"""The picture of the table that everyone sees."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from PIL import Image

from bot.games.goat.view import GoatView
from bot.games.poker.view import PokerView
from renderers import palette
from renderers.chips import draw_bet, draw_button, draw_winnings, pill
from renderers.encoding import encode
from renderers.felt import draw_felt
from renderers.goat.table import paint_goat
from renderers.layout import BUTTON, Layout, Place, dead_button, layout_for
from renderers.lettering import fitted
from renderers.middle import draw_board, draw_headline, draw_pots, draw_reason, winning_pieces
from renderers.names import legible
from renderers.parts import Part, centred, header_of, painted
from renderers.scene import Picture, Scene, Sitter
from renderers.seat import draw_empty_chair, draw_seat, look_of, plate_in
from renderers.shapes import Box, glow


def draw_table(scene: Scene) -> Picture:
    return encode(paint_table(scene))


def paint_table(scene: Scene) -> Image.Image:
    if _is_goat(scene):
        return paint_goat(scene)
    layout = layout_for(len(_chairs(scene)), _has_board(scene))
    return painted(draw_felt(layout.size, layout.table, layout.radius), parts_of(scene))


def _is_goat(scene: Scene) -> bool:
    if scene.play:
        return isinstance(scene.play, GoatView)
    return any(sitter.stack is None for sitter in scene.sitters)


def _has_board(scene: Scene) -> bool:
    return not isinstance(scene.play, PokerView) or scene.play.has_board


def parts_of(scene: Scene) -> Iterator[Part]:
    """Of a poker table."""
    chairs = _chairs(scene)
    layout = layout_for(len(chairs), _has_board(scene))
    sitters = {sitter.chair: sitter for sitter in scene.sitters}
    banner = legible(scene.banner)
    yield header_of(scene)
    for chair, place in zip(chairs, layout.places, strict=False):
        if chair in sitters:
            yield from _sitter(scene, sitters[chair], place)
        else:
            yield centred("chair", draw_empty_chair(), plate_in(place.seat))
    if scene.button is not None and chairs:
        spot = _button_spot(scene.button, chairs, _has_board(scene))
        yield centred("button", draw_button(BUTTON), spot)
    if isinstance(scene.play, PokerView):
        yield from _middle(scene.play, layout)
    elif banner:
        text = fitted([banner], range(28, 47, 2), layout.board.width - 56, palette.WHITE)
        yield centred("banner", pill(text, (text.width + 56, 84), palette.FELT_SHADE), layout.board)


def _chairs(scene: Scene) -> Sequence[int]:
    """Those that are drawn. Empty ones give up their room once there is a hand to show."""
    return sorted(sitter.chair for sitter in scene.sitters) if scene.play else range(scene.chairs)


def _button_spot(button: int, chairs: Sequence[int], has_board: bool) -> Box:
    if button in chairs:
        return layout_for(len(chairs), has_board).places[chairs.index(button)].button
    return dead_button(len(chairs), (bisect_left(chairs, button) - 1) % len(chairs), has_board)


def _sitter(scene: Scene, sitter: Sitter, place: Place) -> Iterator[Part]:
    view = scene.play if isinstance(scene.play, PokerView) else None
    hand = view.players[sitter.seat] if view and sitter.seat is not None else None
    look = look_of(sitter, hand, sitter.seat in scene.to_act, bool(view and view.finished))
    yield centred("seat", draw_seat(sitter, view, look, place.seat.size), place.seat)
    if look.glows:
        plate = plate_in(place.seat)
        yield centred("glow", glow(plate.size, look.edge), plate)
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
    if view.has_board:
        board = draw_board(view.board, winning_pieces(view), layout.board_card)
        yield centred("board", board, layout.board)
    elif reason := draw_reason(view, layout.board.width):
        yield centred("reason", reason, layout.board)
    yield centred("headline", draw_headline(view, layout.headline.size), layout.headline)
    if pots := draw_pots(view, layout.pots.size):
        yield centred("pots", pots, layout.pots)
