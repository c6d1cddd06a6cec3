"""A wide seat: a name and a stack, and beneath them the cards and the last move."""

from collections.abc import Iterator, Sequence

from PIL import Image

from bot.games.pieces import UNKNOWN_CARD
from bot.games.poker.view import PlayerView, PokerView
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.picture import PicturePart, centred
from renderers.common.pieces import draw_piece, draw_pieces, light_on
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, Size, framed, glow, lay, lay_from, lay_to, panel, row
from renderers.common.table import OUT, TO_ACT, Look, draw_name
from renderers.common.text import figures, fitted, legible
from renderers.poker.from_seat import labels
from renderers.poker.from_seat.moves import LastMove, to_act
from renderers.poker.middle import winning_pieces

_PLATE = 56
_RIM = 6
_CARD_GAP = 4
_CARD_WIDTH = 62
_BACK = 44
_BACK_STEP = 11
_LEAST_FOR_WORDS = 110


def two_columns(count: int) -> Iterator[tuple[int, int]]:
    """Each seat's column and row, clockwise from the bottom of the left column."""
    left = (count + 1) // 2
    for place in range(count):
        yield (0, left - 1 - place) if place < left else (1, place - left)


def seat_parts(
    scene: Scene, view: PokerView, sitter: Sitter, move: LastMove | None, box: Box
) -> Iterator[PicturePart]:
    look, seat = labels.look_of(scene, view, sitter.seat), sitter.seat
    image = _blank(box.size, look).copy()
    tray = Box(_RIM, _PLATE + 3, box.width - 2 * _RIM, box.height - _PLATE - 3 - _RIM)
    chips: Sequence[str] = () if sitter.stack is None else figures(sitter.stack)
    if seat is None:
        _lay_words(
            image, LastMove((legible(sitter.note) or tr("Waiting"),), palette.FADED_EDGE), tray
        )
    else:
        hand, outcome = view.players[seat], labels.outcome_of(view, seat)
        if cards := _draw_cards(view, hand, look, tray.size):
            lay_from(image, cards, (tray.left, tray.centre[1]))
            tray = tray._replace(left=tray.left + cards.width, width=tray.width - cards.width)
        told = _lay_words(image, outcome or _news(view, hand, look, move), tray)
        chips = outcome.wordings[2:] if outcome and not told else figures(hand.stack)
    _fill_plate(image, sitter, chips, look, sitter.chair == scene.button)
    yield PicturePart("seat", box, image)
    if look.glows:
        plate = box._replace(height=_PLATE)
        yield centred("glow", glow(plate.size, look.edge), plate)


@cached(megabytes=6)
def _blank(size: Size, look: Look) -> Image.Image:
    image = panel(size, 16, palette.TRAY)
    plate = panel((size[0], _PLATE), 16, look.fill, look.edge, 4 if look.glows else 2)
    lay(image, plate, (size[0] // 2, _PLATE // 2))
    return image


def _news(view: PokerView, hand: PlayerView, look: Look, move: LastMove | None) -> LastMove | None:
    if look is TO_ACT:
        return to_act()
    if view.finished and hand.name and len(hand.shown) == hand.held:
        return LastMove((str(hand.name.shortest), str(hand.name.kind)), palette.TRAY)
    stale = move is None or move.when or (view.finished and look is not OUT)
    return None if stale else move


def _draw_cards(view: PokerView, hand: PlayerView, look: Look, room: Size) -> Image.Image | None:
    # Only `face_up`, which is all that the viewer may know of another's hand.
    (width, height), seen, playing = room, hand.face_up, winning_pieces(view)
    hidden, parts = 0 if look is OUT else hand.held - len(seen), []
    if hidden:
        parts.append(_draw_backs(hidden, height))
    if seen:
        lights = [(card, "dimmed" if look is OUT else light_on(card, playing)) for card in seen]
        # Beside five or fewer there is room for words.
        size = (_CARD_WIDTH if len(seen) > 5 else _CARD_WIDTH - 6), height
        left = width - sum(part.width + _RIM for part in parts)
        parts.append(draw_pieces(lights, size, left, _CARD_GAP))
    elif hand.drew is not None and look is not OUT:
        words = tr("Drew {cards:d}", cards=hand.drew) if hand.drew else tr("Stood pat")
        parts.append(labels.draw_label((words,), palette.PURPLE, width // 2, 46))
    return row(parts, _RIM) if parts else None


@cached(megabytes=2)
def _draw_backs(count: int, height: int) -> Image.Image:
    """They need only be counted, so they overlap."""
    image = Image.new("RGBA", (_BACK + (count - 1) * _BACK_STEP, height))
    for place in range(count):
        image.alpha_composite(draw_piece(UNKNOWN_CARD, (_BACK, height)), (place * _BACK_STEP, 0))
    return image


def _lay_words(image: Image.Image, move: LastMove | None, room: Box) -> bool:
    """At the right of the tray. It says whether there was room."""
    if move is None or room.width < _LEAST_FOR_WORDS:
        return False
    text = labels.wrapped(move.wordings, 32, room.width - 20, labels.ink_on(move.colour))
    size = min(text.width + 24, room.width - 4), min(text.height + 8, room.height)
    lay_to(image, framed(text, size, 14, move.colour), (room.right, room.centre[1]))
    return True


def _fill_plate(
    image: Image.Image, sitter: Sitter, chips: Sequence[str], look: Look, deals: bool
) -> None:
    middle, left, right = _PLATE // 2, _PLATE, image.width - 2 * _RIM
    lay_from(image, labels.draw_face(sitter, _PLATE - 2 * _RIM, look), (_RIM, middle))
    if chips:
        stack = fitted(chips, labels.sizes_to(34), 150, look.stack)
        lay_to(image, stack, (right, middle))
        right -= stack.width + 2 * _RIM
    if deals:
        lay_to(image, button := labels.draw_button(), (right, middle))
        right -= button.width + _RIM
    lay_from(
        image,
        draw_name(sitter.player, look.name, right - left, labels.sizes_to(32)),
        (left, middle),
    )
