"""The picture of a player's own hand, which only they see."""

from dataclasses import replace

from PIL import Image

from bot.games.pieces import Piece, Pieces
from bot.games.poker.view import FULL_BOARD, PlayerView, PokerView
from renderers.common import palette, pieces
from renderers.common.pieces import Light, draw_piece, draw_pieces, draw_rows, draw_space
from renderers.common.shapes import Size, lay, pill
from renderers.common.table import draw_cloth
from renderers.common.text import fitted
from renderers.poker.middle import wordings

_SIZE = (960, 300)
_MARGIN = 22
_OWN_CARD = (172, 240)
_BOARD_CARD = (98, 136)
_SMALL_BOARD_CARD = (76, 112)
"""Beside three or four cards, which would otherwise be smaller than the board's."""
_TILES_SIZE = (960, 400)
_OWN_TILE = (136, 272)
_RAISED = 16
_GAP = 8


def held_at_poker(view: PokerView, seat: int) -> tuple[PlayerView, tuple[Pieces, ...]]:
    """Without the chips and the betting, which are not in the picture."""
    whole = view.players[seat]
    hand = PlayerView(0, pieces=whole.pieces, folded=whole.folded, name=whole.name, best=whole.best)
    return replace(hand, second_best=whole.second_best), view.boards if view.has_board else ()


def paint_poker_hand(hand: PlayerView, boards: tuple[Pieces, ...]) -> Image.Image:
    return paint_hand(hand, *boards) if boards else paint_five_tiles(hand)


def paint_five_tiles(hand: PlayerView) -> Image.Image:
    canvas = draw_cloth(_TILES_SIZE).copy()
    middle, room = _TILES_SIZE[0] // 2, _TILES_SIZE[0] - 2 * _MARGIN
    if hand.pieces:
        tiles = pieces.defining_first(hand.pieces, hand.best)
        lights = [(tile, _light(tile, hand)) for tile in tiles]
        lay(canvas, draw_rows(lights, _OWN_TILE, room, 18, len(tiles), _RAISED), (middle, 162))
    if caption := _caption(hand, room):
        lay(canvas, caption, (middle, 353))
    return canvas


def paint_hand(hand: PlayerView, board: Pieces, second: Pieces | None = None) -> Image.Image:
    """A second board takes the caption's place."""
    canvas = draw_cloth(_SIZE).copy()
    width, height = _SIZE
    card = _SMALL_BOARD_CARD if len(hand.pieces) > 2 or second else _BOARD_CARD
    slots = _board(board, hand, card)
    caption = _caption(hand, slots.width)
    room = width - 2 * _MARGIN - (slots.width + 40 if board or caption else 0)
    if hand.pieces:
        own = draw_pieces([(p, _light(p, hand)) for p in hand.pieces], _OWN_CARD, room, _GAP)
        lay(canvas, own, (_MARGIN + room // 2, height // 2))
    middle = width - _MARGIN - slots.width // 2
    if second:
        lay(canvas, slots, (middle, 78))
        lay(canvas, _board(second, replace(hand, best=hand.second_best), card), (middle, 212))
        return canvas
    if board:
        lay(canvas, slots, (middle, 106))
    if caption:
        lay(canvas, caption, (middle, 236 if board else height // 2))
    return canvas


def _caption(hand: PlayerView, room: int) -> Image.Image | None:
    words = ["Folded"] if hand.folded else wordings(hand.name)
    if not words:
        return None
    colour = palette.SILVER if hand.folded else palette.PALE_GOLD
    text = fitted(words, range(26, 41), room - 28, colour)
    return pill(text, (min(text.width + 48, room), 60))


def _board(board: Pieces, hand: PlayerView, size: Size) -> Image.Image:
    """The cards that play are pushed up, as a dealer does, so colour is not their only mark."""
    width, height = size
    image = Image.new("RGBA", (FULL_BOARD * (width + _GAP) - _GAP, height + _RAISED))
    for place in range(FULL_BOARD):
        card, top = draw_space(size), _RAISED
        if place < len(board):
            light = _light(board[place], hand)
            card = draw_piece(board[place], size, light)
            top = 0 if light == "lit" else _RAISED
        image.paste(card, (place * (width + _GAP), top))
    return image


def _light(piece: Piece, hand: PlayerView) -> Light:
    # A card that does not play yet may on the next street, so it is not dimmed.
    if hand.folded:
        return "dimmed"
    return "lit" if piece in hand.best else "plain"
