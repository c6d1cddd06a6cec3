from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from bot.games.pieces import CARDS, SUITS, UNKNOWN_CARD
from bot.games.tiles import TILES, UNKNOWN_TILE
from renderers.common import palette
from renderers.common.outlines import pip
from renderers.common.pieces import draw_piece


def test_no_two_cards_look_alike():
    pieces = (*CARDS, UNKNOWN_CARD)
    assert len({draw_piece(piece, (48, 82)).tobytes() for piece in pieces}) == len(pieces)


def test_suits_differ_by_shape_and_by_colour():
    for one, other in combinations(SUITS, 2):
        assert palette.SUITS[one] != palette.SUITS[other]
        assert pip(one, 32).getchannel("A") != pip(other, 32).getchannel("A")


def test_no_two_tiles_look_alike_in_any_light():
    lights = ("plain", "lit", "dimmed")
    images = [draw_piece(tile, (46, 92), light) for tile in TILES for light in lights]
    images.append(draw_piece(UNKNOWN_TILE, (46, 92)))
    assert len({image.tobytes() for image in images}) == len(images)


@pytest.mark.parametrize("size", [(46, 92), (92, 46)])
@pytest.mark.parametrize("number", range(1, 7))
def test_pips_can_be_counted_on_the_smallest_tile(number, size):
    image = draw_piece(f"{number}-0", size).convert("RGB")
    distance = ImageChops.difference(image, Image.new("RGB", size, palette.NUMBERS[number]))
    pips, found = distance.convert("L").point(lambda far: 255 * (far < 24)), 0
    while (index := pips.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(pips, (index % size[0], index // size[0]), 0)
        found += 1
    assert found == number
