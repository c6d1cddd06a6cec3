"""The pictures of partner dominoes, draw dominoes and All Fives."""

from itertools import pairwise, product
from random import Random

import pytest

from bot.games.contract import Sheet
from bot.games.dominoes.line import Line
from bot.games.tiles import DOUBLE_NINE, TILES, halves, is_double
from renderers.common import palette
from renderers.common.pieces import draw_piece
from renderers.common.table import WIDTH
from renderers.dominoes import from_seat, table
from renderers.dominoes.arms_layout import cross
from renderers.dominoes.deal_result import result_parts
from renderers.dominoes.line_layout import folded
from renderers.families import draw_seat, draw_table, paint_table
from tests.renderers.deals import domino_deal_where, domino_moves, scene_of
from tests.renderers.looking import assert_apart, assert_parts_apart, holds, of_kind
from tests.renderers.test_goat import LONG, changed
from tests.renderers.test_goat_from_seat import parts, with_player
from tests.renderers.test_goat_geometry import contact

SIZE = (WIDTH, 1040)
ARMS_FIELD = table.FIELD._replace(height=596)


def arms_of(*lengths):
    """Only the lengths matter to a layout."""
    left, right, up, down = (((1, 1),) * length for length in lengths)
    return Line((*left, (1, 1), *right), len(left), True, len(left), (up, down))


def shapes(tiles):
    """Ways to share so many tiles among the arms."""
    for left, right, up in product((0, 1, 2, 4, 7, 10, 13, 18, 23, tiles), repeat=3):
        down = tiles - left - right - up
        if down >= 0 and ((left and right) or not up + down):
            yield left, right, up, down


@pytest.mark.parametrize("field", [ARMS_FIELD, from_seat.FIELD], ids=["table", "seat"])
@pytest.mark.parametrize("tiles", [0, 3, 11, 27])
def test_any_four_arms_stay_in_the_field_apart_and_large_enough_to_count(field, tiles):
    for lengths in shapes(tiles):
        spinner, arms = cross(arms_of(*lengths), field)
        paths = [[*(half for tile in arm.tiles for half in tile), arm.end] for arm in arms]
        squares = [spinner, *(square for path in paths for square in path)]
        assert spinner.width >= 44
        assert all(field.top <= box.top and box.bottom <= field.bottom for box in squares), lengths
        assert_apart([("half", box.grown(-1)) for box in squares], SIZE)
        for arm, length, path in zip(arms, lengths, paths, strict=False):
            assert len(arm.tiles) + max(arm.left_out - 1, 0) == length
            touching = pairwise([spinner, *path])
            assert all(one.grown(2).overlaps(other) for one, other in touching), lengths
            assert field is from_seat.FIELD or not arm.left_out, lengths


def all_28(seed):
    """Laid by the rules of matching, until every tile is down."""
    rng = Random(seed)
    while True:
        line, left = Line(spins=True).with_tile("5-5", None), [t for t in TILES if t != "5-5"]
        while ways := [(t, e) for t in left for e in line.open_ends if e.number in halves(t)]:
            piece, end = rng.choice(ways)
            line = line.with_tile(piece, end.number, end.tile)
            left.remove(piece)
        if not left:
            return line


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_each_half_shows_its_own_number_with_all_28_tiles_down(seed):
    line, played = all_28(seed), domino_deal_where(lambda v: v.line.tiles, 4, game="all-fives")
    scene = changed(scene_of(played), line=line, last=None)
    canvas, arms = paint_table(scene), cross(line, ARMS_FIELD).arms
    assert sum(len(arm.tiles) for arm in arms) == 27
    for arm in arms:
        for numbers, lying in zip(arm.numbers, arm.tiles, strict=True):
            for number, half in zip(numbers, lying, strict=True):
                square = canvas.crop(half.grown(-4).corners)
                seen = [n for n in range(1, 7) if holds(square, palette.NUMBERS[n])]
                assert seen == ([number] if number else [])
    assert len(draw_table(scene).data) < 150_000


@pytest.mark.parametrize(("field", "least"), [(table.FIELD, 78), (from_seat.FIELD, 52)])
def test_forty_tiles_of_double_nine_fit(field, least):
    lying, ends = folded(Line(((1, 2),) * 40, 3), field)
    squares = [ends[0], *(half for tile in lying for half in tile), ends[1]]
    assert ends[0].width == least and all(contact(a, b) for a, b in pairwise(squares))
    assert all(field.top <= box.top and box.bottom <= field.bottom for box in squares)


def test_every_number_up_to_nine_has_its_own_colour():
    for piece in filter(is_double, DOUBLE_NINE[1:]):
        tile = draw_piece(piece, (52, 104))
        assert [n for n in range(1, 10) if holds(tile, palette.NUMBERS[n])] == [int(piece[0])]


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("partner-dominoes", 4, {"set": "double-nine", "count": "all", "capicua": 100}),
        *((game, players, {}) for game in ("draw-dominoes", "all-fives") for players in (2, 3, 4)),
    ],
)
def test_nothing_overlaps_from_the_lead_to_the_result(game, players, rules):
    for move, played in enumerate(domino_moves(players, 3, Sheet(leader=1), game, **rules)):
        own, scene = scene_of(played, move % players, LONG), scene_of(played, None, LONG)
        assert_parts_apart(parts(own), from_seat.SIZE)
        if not played.over:
            assert_parts_apart(list(table.deal_parts(scene, scene.play)), SIZE)
    assert of_kind(list(result_parts(scene, scene.play, scene.play.scored)), "gain")
    assert len(draw_seat(own).data) < 150_000


@pytest.mark.parametrize(("players", "left"), [(2, 21), (3, 18), (4, 13)])
def test_the_fullest_result_fits(players, left):
    sheet = Sheet((99,) * players, leader=0)
    played = domino_deal_where(
        lambda v: v.scored and v.scored.goats, players, sheet, game="draw-dominoes"
    )
    scene = with_player(scene_of(played, 0, LONG), 1, shown=TILES[1 : left + 1])
    assert_parts_apart(parts(scene), from_seat.SIZE)


@pytest.mark.parametrize(("game", "side"), [("partner-dominoes", 1), ("all-fives", -1)])
def test_the_next_player_is_on_the_right_only_where_play_goes_counter_clockwise(game, side):
    played = domino_deal_where(lambda v: v.line.tiles, 4, game=game)
    before = (played.decision.seat - 1) % 4
    glows = of_kind(parts(scene_of(played, before)), "glow")
    assert side * (min(glows, key=lambda part: part.box.top).box.centre[0] - 480) > 200
