"""The viewer's own seat: their pieces on a bar, between their stack and their hand's name."""

from collections.abc import Iterator

from PIL import Image

from bot.games.pieces import Piece
from bot.games.poker.view import PlayerView, PokerView
from bot.text.phrases import phrase, tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.picture import PicturePart, centred, starting_at
from renderers.common.pieces import Light, defining_first, draw_pieces, light_on
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, Size, premultiplied, row, tinted
from renderers.common.table import OUT, PLAYING, TO_ACT, Look
from renderers.common.text import figure, figures, fitted, legible, letters, with_figures
from renderers.poker.from_seat import labels
from renderers.poker.from_seat.labels import draw_label, sizes_to
from renderers.poker.from_seat.layout import BUTTON, Layout
from renderers.poker.from_seat.moves import LastMove
from renderers.poker.middle import winning_pieces

_FACE = 80
_GAP = 12
_GLOW = 64
_CARD_GAP = 6
_LIFT = 26


def own_parts(
    scene: Scene, view: PokerView, sitter: Sitter, move: LastMove | None, layout: Layout
) -> Iterator[PicturePart]:
    assert view.seat is not None
    hand, look, bar = view.players[view.seat], labels.look_of(scene, view, view.seat), layout.bar
    yield centred("bar", _draw_bar(bar.size, look), bar)
    above = Box(0, bar.top - _GLOW, bar.width, _GLOW)
    yield centred("glow", _draw_light(above.size, look), above)

    taken = layout.pieces
    if hand.pieces:
        lights = _lights(view, hand, look)
        height = taken.height - (_LIFT if hand.up else 0)
        held = draw_pieces(lights, (height * 3 // 4, height), taken.width, _CARD_GAP)
        held = _lifted(held, hand) if hand.up else held
        taken = Box.around((taken.centre[0], taken.bottom - held.height // 2), held.size)
        yield PicturePart("own pieces", taken, held)
    beside = Box(_GAP, bar.top + 6, taken.left - 2 * _GAP, bar.height - 6)
    yield from _stack_parts(sitter, hand, look, beside, sitter.chair == scene.button)
    if name := _draw_name(hand, look, beside.width):
        yield centred("hand name", name, beside._replace(left=taken.right + _GAP))
    if status := _draw_status(scene, view, view.seat, move, layout.status.size):
        yield centred("status", status, layout.status)


def _lifted(cards: Image.Image, hand: PlayerView) -> Image.Image:
    """In stud, the cards that everyone can see stand higher than the rest."""
    image, step = (
        Image.new(cards.mode, (cards.width, cards.height + _LIFT)),
        cards.width + _CARD_GAP,
    )
    step //= len(hand.pieces)
    for place, card in enumerate(hand.pieces):
        one = cards.crop((place * step, 0, (place + 1) * step - _CARD_GAP, cards.height))
        image.paste(one, (place * step, 0 if card in hand.up else _LIFT))
    return image


def telling_pieces(view: PokerView, hand: PlayerView) -> tuple[Piece, ...]:
    """Those that give a live hand its name, such as a pair without its kickers."""
    if hand.folded or hand.name is None or view.second is not None:
        return ()
    if view.tiles:
        return hand.best
    defining = hand.name.defining
    return hand.best[:defining] if defining > 1 else ()


def _lights(view: PokerView, hand: PlayerView, look: Look) -> list[tuple[Piece, Light]]:
    pieces = defining_first(hand.pieces, hand.best) if view.tiles else hand.pieces
    if look is OUT:
        return [(piece, "dimmed") for piece in pieces]
    if playing := winning_pieces(view):
        return [(piece, light_on(piece, playing)) for piece in pieces]
    # A card that does not play yet may on the next street, so it is not dimmed.
    telling = telling_pieces(view, hand)
    return [(piece, "lit" if piece in telling else "plain") for piece in pieces]


@cached(megabytes=4)
def _draw_bar(size: Size, look: Look) -> Image.Image:
    # White would swallow the cards that stand on it.
    image = Image.new("RGB", size, palette.TURN if look is TO_ACT else look.fill)
    edge = {PLAYING: palette.BRASS, TO_ACT: palette.WHITE}.get(look, look.edge)
    image.paste(edge, (0, 0, size[0], 4))
    return image


@cached(megabytes=2)
def _draw_light(size: Size, look: Look) -> Image.Image:
    """What the bar casts on the table: its glow, or else a shadow."""
    fade = Image.linear_gradient("L").point(lambda near: near * near // 400).resize(size)
    return premultiplied(tinted(fade, look.edge if look.glows else palette.BLACK))


def _stack_parts(
    sitter: Sitter, hand: PlayerView, look: Look, room: Box, deals: bool
) -> Iterator[PicturePart]:
    middle = room.centre[1]
    yield starting_at("face", labels.draw_face(sitter, _FACE, look), room.left, middle)
    left = room.left + _FACE + _GAP
    you = letters(tr("You"), 34, look.name, "Medium")
    yield starting_at("you", you, left, middle - 26)
    if deals:
        yield starting_at("button", labels.draw_button(), left + you.width + _GAP, middle - 26)
    stack = fitted(figures(hand.stack), sizes_to(44), room.right - left, look.stack)
    yield starting_at("stack", stack, left, middle + 1 + BUTTON // 2)


def _draw_name(hand: PlayerView, look: Look, room: int) -> Image.Image | None:
    if hand.folded:
        return labels.wrapped([tr("You folded")], 40, room, look.name)
    if hand.name is None:
        return None
    if hand.second_name is None and hand.lows[0]:
        names = (hand.name.shortest, hand.name.kind), (hand.made(0, low=True)[0].shortest,)
        return labels.stacked(
            [fitted([*map(str, one)], sizes_to(34), room, look.name) for one in names], 42
        )
    if hand.second_name is None:
        return labels.wrapped(
            [str(hand.name.short), str(hand.name.shortest), str(hand.name.kind)],
            40,
            room,
            look.name,
        )
    first, second = hand.name, hand.second_name
    boards = (
        [*(tr("1st: {hand}", hand=name) for name in (first.shortest, first.kind)), str(first.kind)],
        [
            *(tr("2nd: {hand}", hand=name) for name in (second.shortest, second.kind)),
            str(second.kind),
        ],
    )
    lines = [fitted(wordings, sizes_to(32), room, look.name) for wordings in boards]
    return labels.stacked(lines, 42)


def _draw_status(
    scene: Scene, view: PokerView, seat: int, move: LastMove | None, room: Size
) -> Image.Image | None:
    """The one thing that the viewer most needs to know, and their bet if it does not give that."""
    hand, (width, height) = view.players[seat], room
    if banner := legible(scene.banner):
        move = LastMove((banner,), palette.GOLD)
    elif seat in scene.to_act:
        owed = min(view.price - hand.bet, hand.stack)
        drawing = view.has_draws and bool(view.street_number) and hand.drew is None
        prices = [tr("Your turn to draw")] if drawing else []
        prices += with_figures(phrase("Your turn · {chips} to call"), owed) if owed > 0 else ()
        move = LastMove((*prices, tr("Your turn")), palette.TURN)
    elif outcome := labels.outcome_of(view, seat):
        move, height = outcome, height - 4
    elif move is None or hand.folded:
        return None
    elif move.when:
        dated = (tr("{move} {when}", move=words, when=move.when) for words in move.wordings)
        move = LastMove(tuple(dated), palette.TRAY)
        height -= 10
    else:
        height -= 6
    parts = []
    # There is no room for both their bet and the price of a call.
    priced = seat in scene.to_act and view.price > hand.bet
    if hand.bet and not priced and figure(move.chips) != figure(hand.bet):
        bet = with_figures(phrase("Your bet {chips}"), hand.bet)
        parts.append(draw_label(bet, palette.FELT_SHADE, 220, 42))
        width -= parts[0].width + _GAP
    return row([draw_label(move.wordings, move.colour, width, height), *parts], _GAP)
