"""Another player's seat: a plate, and beneath it their last move or the pieces that they show."""

from collections.abc import Iterator, Sequence

from PIL import Image

from bot.games.pieces import UNKNOWN_CARD, Piece
from bot.games.poker.view import PlayerView, PokerView
from bot.games.tiles import UNKNOWN_TILE
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.picture import PicturePart, centred
from renderers.common.pieces import defining_first, draw_pieces, light_on
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, glow, lay, lay_from, lay_to, panel, premultiplied
from renderers.common.table import OUT, TO_ACT, Look
from renderers.common.text import figures, fitted, fitted_mask, legible, letters, name_of, write
from renderers.poker.from_seat import labels
from renderers.poker.from_seat.labels import draw_label, sizes_to
from renderers.poker.from_seat.layout import BUTTON, LINE, SMALLEST_TEXT, SeatShape
from renderers.poker.from_seat.moves import LastMove, to_act
from renderers.poker.middle import winning_pieces

_RIM = 6
_LEAST_BESIDE_CARDS = 108


def opponent_parts(
    scene: Scene, view: PokerView, sitter: Sitter, move: LastMove | None, shape: SeatShape, box: Box
) -> Iterator[PicturePart]:
    look, seat = labels.look_of(scene, view, sitter.seat), sitter.seat
    figure: Sequence[str]
    if seat is None:
        note = legible(sitter.note) or tr("Waiting")
        image = _blank(shape, look, (), LastMove((note,), palette.FADED_EDGE)).copy()
        figure = () if sitter.stack is None else figures(sitter.stack)
    elif (hand := view.players[seat]).shown:
        image = _blank(shape, look, None, None).copy()
        outcome = labels.outcome_of(view, seat)
        told = _show(image, view, hand, outcome or (None if view.finished else move), shape)
        figure = outcome.wordings if outcome and not told else figures(hand.stack)
    else:
        move = labels.outcome_of(view, seat) or move or (to_act() if look is TO_ACT else None)
        backs = () if look is OUT or hand.folded else (_back(view),) * hand.held
        image = _blank(shape, look, backs, move).copy()
        figure = figures(hand.stack)
    _fill_plate(image, sitter, figure, look, shape, sitter.chair == scene.button)
    yield PicturePart("seat", box, image)
    if look.glows:
        plate = box._replace(height=shape.plate)
        yield centred("glow", glow(plate.size, look.edge), plate)


def _back(view: PokerView) -> Piece:
    return UNKNOWN_CARD if view.has_board else UNKNOWN_TILE


@cached(megabytes=16)
def _blank(
    shape: SeatShape, look: Look, backs: tuple[Piece, ...] | None, move: LastMove | None
) -> Image.Image:
    """All but what is the player's own, so it is the same at many tables. Without `backs`, the
    tray is left open for pieces that are face up."""
    image = Image.new("RGBA", shape.size)
    middle, earlier = shape.width // 2, move is not None and bool(move.when)
    if backs is None or earlier:
        height = shape.size[1] if backs is None else shape.plate + 2 * LINE - 2
        tray = panel((shape.width, height), 18, palette.TRAY)
        lay(image, tray, (middle, height // 2))
    elif backs:
        size = (shape.text * 3 // 2, shape.text * 2)
        held = draw_pieces([(piece, "plain") for piece in backs], size, shape.width - 40, 3)
        lay(image, held, (middle, shape.plate + held.height // 2 - 8))
    plate = panel((shape.width, shape.plate), 18, look.fill, look.edge, 4 if look.glows else 2)
    lay(image, plate, (middle, shape.plate // 2))
    if move and earlier:
        what = fitted(move.wordings, sizes_to(SMALLEST_TEXT), shape.width - 16, palette.SILVER)
        lay(image, what, (middle, shape.plate + 17))
        when = letters(move.when, SMALLEST_TEXT, palette.FADED, "Medium")
        lay(image, when, (middle, shape.plate + 48))
    elif move:
        label = draw_label(move.wordings, move.colour, shape.width, shape.text + 12)
        lay(image, label, (middle, shape.plate + label.height // 2 - 2))
    return premultiplied(image)


def _show(
    image: Image.Image, view: PokerView, hand: PlayerView, move: LastMove | None, shape: SeatShape
) -> bool:
    """Lays the pieces in the tray, and says whether there was room for words too."""
    # Only `shown`, which is all that the viewer may know of another's hand.
    hidden, playing = hand.held - len(hand.shown), winning_pieces(view)
    shown = hand.shown if view.has_board else defining_first(hand.shown, hand.best)
    lights = [(piece, light_on(piece, playing)) for piece in shown + (_back(view),) * hidden]
    height = shape.tray - 4 if view.has_board else min(shape.tray - 4, 108)
    cards = draw_pieces(lights, (height * 4 // 5, height), shape.width - 8, 3)
    middle, down = shape.width // 2, shape.plate + 1 + height // 2
    beneath = shape.tray - height > LINE
    room = shape.width - 12 if beneath else shape.width - cards.width - 10
    words = _words(view, hand, move, room, beneath) if room >= _LEAST_BESIDE_CARDS else None
    if words is None or beneath:
        lay(image, cards, (middle, down))
    else:
        lay_from(image, cards, (4, down))
    if words is not None:
        below = middle, (shape.plate + height + image.height) // 2
        lay(image, words, below if beneath else (shape.width - 3 - room // 2, down))
    return words is not None


def _words(
    view: PokerView, hand: PlayerView, move: LastMove | None, room: int, one_line: bool
) -> Image.Image | None:
    if move and not move.when:
        return draw_label(move.wordings, move.colour, room, 42)
    # With two boards it has two names, and the middle of the table gives the winners'.
    if hand.name is None or view.second is not None:
        return None
    if one_line:
        return fitted([str(hand.name.shortest)], sizes_to(32), room, palette.SILVER)
    kind = str(hand.name.kind)
    return labels.wrapped([str(hand.name.shortest), kind], SMALLEST_TEXT, room, palette.SILVER)


def _fill_plate(
    image: Image.Image,
    sitter: Sitter,
    figure: tuple[str, ...],
    look: Look,
    shape: SeatShape,
    deals: bool,
) -> None:
    diameter, sizes = shape.plate - 2 * _RIM, sizes_to(shape.text)
    lay_from(image, labels.draw_face(sitter, diameter, look), (_RIM, shape.plate // 2))
    left, upper, lower = diameter + 2 * _RIM + 1, shape.plate * 29 // 100, shape.plate * 73 // 100
    room = shape.width - left - _RIM
    name = fitted_mask([name_of(sitter.player)], sizes_to(shape.text - 2), room, "Medium")
    write(image, name, look.name, (left + name.width // 2, upper))
    if deals:
        lay_to(image, labels.draw_button(), (shape.width, shape.plate - BUTTON // 2 + 3))
        room -= BUTTON - _RIM
    if figure:
        stack = fitted_mask(figure, sizes, room)
        write(image, stack, look.stack, (left + stack.width // 2, lower))
