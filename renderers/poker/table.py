"""The picture of the table that everyone sees."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from PIL import Image

from bot.games.poker.equity import is_exact, percent
from bot.games.poker.view import PokerView
from renderers.common import palette
from renderers.common.chips import (
    draw_bet,
    draw_button,
    draw_chance,
    draw_payment,
    draw_winnings,
    pill,
)
from renderers.common.felt import draw_felt
from renderers.common.fonts import fitted
from renderers.common.names import legible, name_of
from renderers.common.parts import PicturePart, centred, header_of, painted
from renderers.common.scene import Scene, Sitter
from renderers.common.seat import draw_empty_chair
from renderers.common.shapes import Box, glow
from renderers.poker.layout import BUTTON, Layout, Place, dead_button, layout_for
from renderers.poker.middle import (
    draw_board,
    draw_board_name,
    draw_headline,
    draw_pots,
    draw_rabbit,
    draw_reason,
    winning_pieces,
)
from renderers.poker.seat import draw_seat, look_of, plate_in


def paint_poker_table(scene: Scene, view: PokerView | None) -> Image.Image:
    layout = layout_for(len(_chairs(scene)), *_kind(view))
    return painted(draw_felt(layout.size, layout.table, layout.radius), parts_of(scene, view))


def _kind(view: PokerView | None) -> tuple[bool, bool]:
    """Whether the table has a board, and whether it has a second."""
    return (view.has_board, view.second is not None) if view else (True, False)


def parts_of(scene: Scene, view: PokerView | None) -> Iterator[PicturePart]:
    chairs = _chairs(scene)
    layout = layout_for(len(chairs), *_kind(view))
    sitters = {sitter.chair: sitter for sitter in scene.sitters}
    banner = legible(scene.banner)
    yield header_of(scene)
    for chair, place in zip(chairs, layout.places, strict=False):
        if chair in sitters:
            yield from _sitter(scene, view, sitters[chair], place)
        else:
            yield centred("chair", draw_empty_chair(), plate_in(place.seat))
    if scene.button is not None and chairs:
        spot = _button_spot(scene.button, chairs, _kind(view))
        yield centred("button", draw_button(BUTTON), spot)
    if view:
        yield from _middle(scene, view, layout)
    elif banner:
        text = fitted([banner], range(28, 47, 2), layout.board.width - 56, palette.WHITE)
        yield centred("banner", pill(text, (text.width + 56, 84), palette.FELT_SHADE), layout.board)


def _chairs(scene: Scene) -> Sequence[int]:
    """Those that are drawn. Empty ones give up their room once there is a hand to show."""
    return sorted(sitter.chair for sitter in scene.sitters) if scene.play else range(scene.chairs)


def _button_spot(button: int, chairs: Sequence[int], kind: tuple[bool, bool]) -> Box:
    if button in chairs:
        return layout_for(len(chairs), *kind).places[chairs.index(button)].button
    return dead_button(len(chairs), (bisect_left(chairs, button) - 1) % len(chairs), *kind)


def _sitter(
    scene: Scene, view: PokerView | None, sitter: Sitter, place: Place
) -> Iterator[PicturePart]:
    hand = view.players[sitter.seat] if view and sitter.seat is not None else None
    look = look_of(sitter, hand, sitter.seat in scene.to_act, bool(view and view.finished))
    yield centred("seat", draw_seat(sitter, view, look, place.seat.size), place.seat)
    if look.glows:
        plate = plate_in(place.seat)
        yield centred("glow", glow(plate.size, look.edge), plate)
    if view and sitter.seat is not None:
        yield from _in_front(view, sitter.seat, place)


def _in_front(view: PokerView, seat: int, place: Place) -> Iterator[PicturePart]:
    hand, room = view.players[seat], place.bet.size
    gain = hand.won + view.bounty_for(seat)
    if gain > 0:
        yield _chips("winnings", draw_winnings(gain, room), place)
    elif gain < 0:
        yield _chips("bounty", draw_payment(-gain, room), place)
    elif hand.bet:
        yield _chips("bet", draw_bet(hand.bet, room), place)
    elif view.chances and (chance := view.chances[seat]) is not None:
        leads = chance == max(other or 0 for other in view.chances)
        yield _chips(
            "chance",
            draw_chance("~" * (not is_exact(view)) + percent(chance), leads, room[1]),
            place,
        )


def _chips(kind: str, image: Image.Image, place: Place) -> PicturePart:
    """As near to their owner as the space allows, so that there is no doubt whose they are."""
    wanted = place.seat.centre[0] - image.width // 2
    left = min(max(wanted, place.bet.left), place.bet.right - image.width)
    return PicturePart(kind, Box(left, place.bet.top, *image.size), image)


def _middle(scene: Scene, view: PokerView, layout: Layout) -> Iterator[PicturePart]:
    if view.has_board:
        spaces = [layout.board, *(layout.second or ())[1:]]
        for number, (cards, space) in enumerate(zip(view.boards, spaces, strict=True)):
            board = draw_board(cards, winning_pieces(view, number), layout.board_card)
            yield centred("board", board, space)
    elif reason := draw_reason(view, layout.board.width):
        yield centred("reason", reason, layout.board)
    if layout.second:
        names = {s.seat: name_of(s.player) for s in scene.sitters if s.seat is not None}
        for number, space in enumerate((layout.headline, layout.second[0])):
            yield centred("headline", draw_board_name(view, number, names, space.size), space)
    else:
        yield centred("headline", draw_headline(view, layout.headline.size), layout.headline)
    if view.rabbit:
        yield centred("rabbit", draw_rabbit(view.rabbit), layout.pots)
    elif pots := draw_pots(view, layout.pots.size):
        yield centred("pots", pots, layout.pots)
