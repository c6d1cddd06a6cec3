from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.poker.view import PlayerView
from renderers.common import palette
from renderers.poker.hand import paint_hand
from tests.renderers.looking import hand_picture

CARDS = "Ah Kh 2c 2d Qh 7s 9h"
HAND = PlayerView(1000, held=2, pieces=("Ah", "Kh"))


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 20)}


def test_bets_and_the_pot_do_not_change_the_picture(play):
    checked = play([1000] * 2, "call check", CARDS, viewer=0).play
    raised = play([900] * 2, "50 call 80 200", CARDS, viewer=0).play
    assert checked.pot != raised.pot
    assert hand_picture(checked) == hand_picture(raised)


def test_each_viewer_gets_their_own_cards(play):
    for viewer, own, other in ((0, "h", "d"), (1, "d", "h")):
        view = play([1000] * 2, cards=CARDS, viewer=viewer).play
        seen = colours(paint_hand(view.players[viewer], ()))
        assert palette.SUITS[own] in seen and palette.SUITS[other] not in seen
    assert hand_picture(view) != hand_picture(replace(view, seat=0))


def test_a_spectator_has_no_hand(play):
    with pytest.raises(ValueError, match="spectator"):
        hand_picture(play([1000] * 2).play)


def test_the_cards_that_play_are_marked():
    board = ("Qh", "7s", "9h")
    assert palette.GOLD not in colours(paint_hand(HAND, board))
    assert palette.GOLD in colours(paint_hand(replace(HAND, best=("Ah",)), board))
    assert palette.GOLD in colours(paint_hand(replace(HAND, best=("Qh",)), board))


def test_a_folded_hand_is_dimmed():
    live, folded = paint_hand(HAND, ()), paint_hand(replace(HAND, folded=True), ())
    assert ImageStat.Stat(folded.convert("L")).mean < ImageStat.Stat(live.convert("L")).mean
    assert palette.PAPER not in colours(folded)


def test_four_cards_leave_the_board_uncovered():
    board = ("Qh", "7s", "9h", "2c", "3d")
    four = replace(HAND, held=4, pieces=("Ah", "Kh", "Td", "Tc"))
    others = replace(four, pieces=("5s", "6s", "8c", "Jd"))
    changed = ImageChops.difference(paint_hand(four, board), paint_hand(others, board))
    with_board = ImageChops.difference(paint_hand(four, board), paint_hand(four, board[::-1]))
    assert 0 < changed.getbbox()[0] < changed.getbbox()[2] < with_board.getbbox()[0]


def test_the_picture_is_wide_and_short(play):
    image = Image.open(BytesIO(hand_picture(play([1000] * 2, viewer=0).play).data))
    assert image.width >= 3 * image.height
