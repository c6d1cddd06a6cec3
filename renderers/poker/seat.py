"""One place at the table: a name plate, with the player's pieces and last action above it."""

from functools import lru_cache

from PIL import Image

from bot.games.pieces import UNKNOWN_CARD, Piece
from bot.games.poker.view import PlayerView, PokerView
from bot.games.tiles import UNKNOWN_TILE
from bot.table.player import Player
from renderers.common import palette
from renderers.common.chips import figure
from renderers.common.fonts import fitted, letters
from renderers.common.names import legible
from renderers.common.palette import Colour
from renderers.common.pieces import defining_first, draw_pieces, light_on
from renderers.common.scene import Sitter
from renderers.common.seat import (
    ALL_IN,
    OUT,
    PLAYING,
    TAG_HEIGHT,
    TO_ACT,
    WINNER,
    Look,
    draw_name,
    draw_tag,
)
from renderers.common.shapes import Box, Size, lay, panel, row
from renderers.poker.middle import winning_pieces

_PLATE_HEIGHT = 82
_TUCKED = 3
"""How far the pieces slide under the plate."""
_ACTION_COLOURS = {
    "check": palette.TEAL,
    "call": palette.BLUE,
    "bet": palette.ORANGE,
    "raise": palette.ORANGE,
}


def look_of(sitter: Sitter, hand: PlayerView | None, to_act: bool, finished: bool) -> Look:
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


def draw_seat(sitter: Sitter, view: PokerView | None, look: Look, size: Size) -> Image.Image:
    hand = view.players[sitter.seat] if view and sitter.seat is not None else None
    image = Image.new("RGBA", size)
    plate = plate_in(Box(0, 0, *size))
    middle = plate.centre[0]
    if view and hand and (pieces := _on_the_table(hand, view)):
        height, playing = plate.top + _TUCKED, winning_pieces(view)
        lights = [(piece, light_on(piece, playing)) for piece in pieces]
        gap = 3 if view.has_board else 5
        held = draw_pieces(lights, (round(height * 0.78), height), size[0] - 8, gap)
        image.paste(held, (middle - held.width // 2, height - held.height))

    chips = hand.stack if hand else sitter.stack
    stack = "Entered" if chips is None else figure(chips)
    if look is ALL_IN and hand and hand.shown:
        stack = "All-in"  # Shown cards get no tag to say so.
    # With no board, the plates are wide enough to name each hand that is shown.
    named = hand.name if view and not view.has_board and hand and _face_up(hand) else None
    name = str(named.shortest) if named else ""
    lay(image, _plate(sitter.player, stack, name, look, plate.size), plate.centre)

    words, fill = _tag_of(sitter, hand, look)
    if words:
        lay(image, draw_tag(words, fill, size[0]), (middle, plate.top - TAG_HEIGHT // 2 + _TUCKED))
    return image


def _face_up(hand: PlayerView) -> bool:
    return len(hand.shown) == hand.held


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
        return "To act", palette.TURN
    if look is WINNER:
        return "Winner", palette.PALE_GOLD
    if hand.action in ("twice", "once"):
        return hand.action.capitalize(), palette.PURPLE
    if look is ALL_IN:
        return "All-in", palette.RED
    if hand.action == "discard":
        return "Discarded", palette.PURPLE
    return hand.action.capitalize(), _ACTION_COLOURS.get(hand.action, palette.SLATE)


@lru_cache(maxsize=128)
def _plate(player: Player, stack: str, hand: str, look: Look, size: Size) -> Image.Image:
    image = panel(size, 16, look.fill, look.edge, 4 if look.glows else 2)
    middle, room = size[0] // 2, size[0] - 20
    lay(image, draw_name(player, look.name, room), (middle, 23))
    named = [letters(f"· {hand}", 28, look.name, "Medium")] if hand else []
    room -= sum(words.width + 10 for words in named)
    lay(image, row([fitted([stack], range(28, 37, 2), room, look.stack), *named], 10), (middle, 59))
    return image
