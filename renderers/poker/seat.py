"""One place at the table: a name plate, an avatar, the pieces, the last action and chips."""

from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from bot.games.pieces import UNKNOWN_CARD, Piece
from bot.games.poker.equity import is_exact, percent
from bot.games.poker.view import PlayerView, PokerView
from bot.games.tiles import UNKNOWN_TILE
from bot.table.player import Player
from bot.text.phrases import phrase, tr
from renderers.common import palette, table
from renderers.common.avatar import draw_avatar
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.picture import PicturePart, centred
from renderers.common.pieces import Light, defining_first, draw_piece, draw_pieces, light_on
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import (
    OVERSAMPLE,
    Box,
    Size,
    glow,
    lay,
    panel,
    pill,
    premultiplied,
    rounded,
    row,
)
from renderers.common.table import ALL_IN, OUT, PLAYING, TAG_HEIGHT, TO_ACT, WINNER, Look
from renderers.common.text import figure, figures, fitted, fitted_mask, legible, letters, write
from renderers.poker.layout import Place
from renderers.poker.middle import winning_pieces

_PLATE_HEIGHT = 82
_TUCKED = 3
"""How far the pieces slide under the plate."""
_CARD_SHAPE = 0.78
"""A card's width over its height."""
_FADING = 130
_ACTION_COLOURS = {
    "check": palette.TEAL,
    "call": palette.BLUE,
    "bet": palette.ORANGE,
    "raise": palette.ORANGE,
}
_ACTIONS = {
    "ante": phrase("Ante"),
    "dead ante": phrase("Dead ante"),
    "small blind": phrase("Small blind"),
    "big blind": phrase("Big blind"),
    "straddle": phrase("Straddle"),
    "post": phrase("Post"),
    "bring in": phrase("Bring in"),
    "complete": phrase("Complete"),
    "fold": phrase("Fold"),
    "check": phrase("Check"),
    "call": phrase("Call"),
    "bet": phrase("Bet"),
    "raise": phrase("Raise"),
    "once": phrase("Once"),
    "twice": phrase("Twice"),
    "muck": phrase("Muck"),
}
_DENOMINATIONS = (
    (5000, palette.BLUE),
    (1000, palette.ORANGE),
    (500, palette.PURPLE),
    (100, palette.INK),
    (25, palette.GREEN),
    (0, palette.RED),
)


def seat_parts(
    scene: Scene, view: PokerView | None, sitter: Sitter, place: Place
) -> Iterator[PicturePart]:
    hand = view.players[sitter.seat] if view and sitter.seat is not None else None
    look = _look_of(sitter, hand, sitter.seat in scene.to_act, bool(view and view.finished))
    yield centred("seat", _draw_seat(sitter, view, hand, look, place.seat.size), place.seat)
    if look.glows:
        plate = plate_in(place.seat)
        yield centred("glow", glow(plate.size, look.edge), plate)
    if view and sitter.seat is not None and (chips := _in_front(view, sitter.seat, place.bet.size)):
        # As near to their owner as the space allows, so that there is no doubt whose they are.
        kind, image = chips
        wanted = place.seat.centre[0] - image.width // 2
        left = min(max(wanted, place.bet.left), place.bet.right - image.width)
        yield PicturePart(kind, Box(left, place.bet.top, *image.size), image)


def _look_of(sitter: Sitter, hand: PlayerView | None, to_act: bool, finished: bool) -> Look:
    if hand is None:
        return OUT if sitter.note else PLAYING
    if to_act:
        return TO_ACT
    if hand.won:
        return WINNER
    if _gave_up(hand) or (finished and not hand.stack):
        return OUT
    return ALL_IN if hand.all_in else PLAYING


def plate_in(seat: Box) -> Box:
    return Box(seat.left, seat.bottom - _PLATE_HEIGHT, seat.width, _PLATE_HEIGHT)


def _draw_seat(
    sitter: Sitter, view: PokerView | None, hand: PlayerView | None, look: Look, size: Size
) -> Image.Image:
    """Only the avatar, the tag and the words are laid afresh. The rest is alike at many tables."""
    pieces = _on_the_table(hand, view) if view and hand else ()
    playing = winning_pieces(view) if view and pieces else ()
    lights = tuple((piece, light_on(piece, playing)) for piece in pieces)
    has_board = view is None or view.has_board
    words, fill = _tag_of(sitter, hand, look)
    many_shown = bool(hand and hand.shown and len(pieces) > 2)
    avatar, held, writing = _spaces(size, has_board, many_shown)
    image = _blank_seat(size, look, lights, held, 3 if has_board else 5).copy()
    if avatar:
        lay(image, draw_avatar(sitter, avatar.width), avatar.centre)
        lay(image, _rim(avatar.width, look), avatar.centre)
    if words:
        tag = table.draw_tag(words, fill, size[0])
        middle = min(held.centre[0], size[0] - (tag.width + 1) // 2)
        lay(image, tag, (middle, held.bottom - TAG_HEIGHT // 2))

    chips = hand.stack if hand else sitter.stack
    stack = tr("Entered") if chips is None else figure(chips)
    if look is ALL_IN and hand and hand.shown:
        stack = tr("All-in")  # Shown cards get no tag to say so.
    # With no board, the plates are wide enough to name each hand that is shown.
    face_up = not has_board and hand and len(hand.shown) == hand.held
    name = str(hand.name.shortest) if hand and hand.name and face_up else ""
    _write_plate(image, writing, sitter.player, stack, name, look)
    return image


@lru_cache(maxsize=64)
def _spaces(size: Size, has_board: bool, many_shown: bool) -> tuple[Box | None, Box, Box]:
    """For the avatar, the pieces and the writing. On a narrow plate an avatar would cut the name
    short, so it stands beside the cards, and gives way if more than two must be read."""
    plate = plate_in(Box(0, 0, *size))
    above, writing = Box(4, 0, size[0] - 8, plate.top + _TUCKED), plate.grown(-10)
    if not has_board:
        avatar = Box(8, plate.top + 8, plate.height - 16, plate.height - 16)
        return avatar, above, writing._replace(left=avatar.right + 6, width=plate.width - 90)
    if many_shown:
        return None, above, writing
    diameter = plate.top - 6
    cards = min(size[0] - diameter - 6, round(above.height * 2 * _CARD_SHAPE) + 3)
    avatar = Box((size[0] - diameter - 4 - cards) // 2, 3, diameter, diameter)
    return avatar, above._replace(left=avatar.right + 4, width=cards), writing


@cached(megabytes=16)
def _blank_seat(
    size: Size, look: Look, pieces: tuple[tuple[Piece, Light], ...], held: Box, gap: int
) -> Image.Image:
    """The pieces, and a plate with nothing written on it."""
    image = Image.new("RGBA", size)
    plate = plate_in(Box(0, 0, *size))
    card = round(held.height * _CARD_SHAPE), held.height
    if len(pieces) > 2 and all(piece == UNKNOWN_CARD for piece, _ in pieces):
        # Their backs need only be counted, so they overlap rather than shrink.
        step = (held.width - card[0]) // (len(pieces) - 1)
        for place, (piece, light) in enumerate(pieces):
            image.alpha_composite(draw_piece(piece, card, light), (held.left + place * step, 0))
    elif pieces:
        line = draw_pieces(pieces, card, held.width, gap)
        image.paste(line, (held.centre[0] - line.width // 2, held.bottom - line.height))
    lay(image, panel(plate.size, 16, look.fill, look.edge, 4 if look.glows else 2), plate.centre)
    return premultiplied(image)


@lru_cache(maxsize=64)
def _rim(diameter: int, look: Look) -> Image.Image:
    """Goes over an avatar. It also fades that of a player who is out of the hand."""
    size, radius = (diameter, diameter), diameter // 2
    image = Image.new("RGBA", size, look.edge)
    inside = rounded(size, radius, 4 if look.glows else 2)
    image.paste((*palette.ROOM, _FADING if look is OUT else 0), mask=inside)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), rounded(size, radius)))
    return premultiplied(image)


def _gave_up(hand: PlayerView) -> bool:
    return hand.folded or hand.action == "muck"


def _on_the_table(hand: PlayerView, view: PokerView) -> tuple[Piece, ...]:
    # Only `shown`, never `pieces`: whoever's view this is, everyone sees the picture.
    if _gave_up(hand) and not hand.shown:
        return ()
    hidden = hand.held - len(hand.shown)
    if view.has_board:
        return hand.shown + (UNKNOWN_CARD,) * hidden
    return defining_first(hand.shown, () if hidden else hand.best) + (UNKNOWN_TILE,) * hidden


def _tag_of(sitter: Sitter, hand: PlayerView | None, look: Look) -> tuple[str, Colour]:
    if hand is None:
        return legible(sitter.note), palette.SLATE
    if hand.shown:  # A tag would cover them.
        return "", palette.SLATE
    if look is TO_ACT:
        return tr("To act"), palette.TURN
    if look is WINNER:
        return tr("Winner"), palette.PALE_GOLD
    if hand.action in ("twice", "once"):
        return str(_ACTIONS[hand.action]), palette.PURPLE
    if look is ALL_IN:
        return tr("All-in"), palette.RED
    if hand.action == "discard":
        return tr("Discarded"), palette.PURPLE
    return str(_ACTIONS.get(hand.action, "")), _ACTION_COLOURS.get(hand.action, palette.SLATE)


def _write_plate(
    seat: Image.Image, space: Box, player: Player, stack: str, hand: str, look: Look
) -> None:
    top, middle, room = seat.height - _PLATE_HEIGHT, space.centre[0], space.width
    table.write_name(seat, player, look.name, room, (middle, top + 23))
    sizes, second_line = range(28, 37, 2), (middle, top + 59)
    if hand:
        named = letters(f"· {hand}", 28, look.name, "Medium")
        chips = fitted([stack], sizes, room - named.width - 10, look.stack)
        lay(seat, row([chips, named], 10), second_line)
    else:
        write(seat, fitted_mask([stack], sizes, room), look.stack, second_line)


def _in_front(view: PokerView, seat: int, room: Size) -> tuple[str, Image.Image] | None:
    hand = view.players[seat]
    if gain := hand.won + view.bounty_for(seat):
        return "winnings" if gain > 0 else "bounty", _draw_gain(gain, room)
    if hand.bet:
        return "bet", _draw_bet(hand.bet, room)
    if not view.chances or (chance := view.chances[seat]) is None:
        return None
    leads = chance == max(other or 0 for other in view.chances)
    ink, fill = (palette.INK, palette.WHITE) if leads else (palette.WHITE, palette.PLATE)
    text = letters(percent(chance) if is_exact(view) else f"~{percent(chance)}", 34, ink)
    return "chance", pill(text, (text.width + 32, room[1]), fill)


@lru_cache(maxsize=32)
def _chip(colour: Colour, diameter: int) -> Image.Image:
    across = diameter * OVERSAMPLE
    image = Image.new("RGBA", (across, across), colour)
    draw, middle = ImageDraw.Draw(image), (across / 2, across / 2)
    for angle in range(0, 360, 60):
        draw.pieslice((0, 0, across, across), angle - 12, angle + 12, palette.PAPER)
    draw.circle(middle, across * 0.34, colour)
    draw.circle(middle, across * 0.26, colour, palette.PAPER, round(across * 0.04))
    draw.circle(middle, across * 0.52, None, palette.SILVER, round(across * 0.05))
    image = image.reduce(OVERSAMPLE)
    image.putalpha(rounded(image.size, diameter // 2))
    return image


@cached(megabytes=8)
def _draw_bet(amount: int, room: Size) -> Image.Image:
    width, height = room
    text = fitted(figures(amount), range(28, 33, 2), width - height - 12, palette.WHITE)
    pill_width = min(height + text.width + 20, width)
    image = panel((pill_width, height), height // 2, palette.FELT_SHADE)
    colour = next(colour for least, colour in _DENOMINATIONS if amount >= least)
    lay(image, _chip(colour, height), (height // 2, height // 2))
    lay(image, text, ((height + pill_width) // 2 - 2, height // 2))
    return image


def _draw_gain(amount: int, room: Size) -> Image.Image:
    """Winnings, or a bounty paid."""
    width, height = room
    sign, ink = ("+", palette.INK) if amount > 0 else ("−", palette.PALE_RED)
    text = fitted(figures(abs(amount), sign), range(28, 35, 2), width - 12, ink)
    fill = palette.GOLD if amount > 0 else palette.PLATE
    return pill(text, (min(text.width + 28, width), height), fill)
