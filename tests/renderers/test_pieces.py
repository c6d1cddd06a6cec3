from itertools import combinations

from bot.games.pieces import CARDS, SUITS, UNKNOWN_CARD
from renderers import palette
from renderers.pieces import draw_piece
from renderers.suits import pip


def test_no_two_cards_look_alike():
    pieces = (*CARDS, UNKNOWN_CARD)
    assert len({draw_piece(piece, (48, 82)).tobytes() for piece in pieces}) == len(pieces)


def test_suits_differ_by_shape_and_by_colour():
    for one, other in combinations(SUITS, 2):
        assert palette.SUITS[one] != palette.SUITS[other]
        assert pip(one, 32).getchannel("A") != pip(other, 32).getchannel("A")
