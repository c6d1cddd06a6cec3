import random
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from bot.games.contract import Sheet
from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.games.dominoes.line import Line
from bot.games.tiles import TILES
from renderers.common import palette
from renderers.dominoes.from_seat import FIELD, SIZE, last_move, seat_parts
from renderers.dominoes.line_layout import folded
from renderers.families import draw_seat, paint_seat, paint_table
from tests.renderers.deals import domino_deal_where, domino_moves, scene_of
from tests.renderers.looking import assert_apart, assert_parts_apart, holds, of_kind
from tests.renderers.test_goat import LONG, at_length, changed
from tests.renderers.test_goat_geometry import contact, whole_set


def parts(scene):
    return list(seat_parts(scene, scene.play))


def with_player(scene, seat, **changes):
    players = list(scene.play.players)
    players[seat] = replace(players[seat], **changes)
    return changed(scene, players=tuple(players))


def lit(scene):
    own = [part for part in parts(scene) if part.kind in ("own", "drawn")]
    return sum(holds(part.image, palette.LIT_PAPER) for part in own)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_nothing_overlaps_and_the_size_holds_from_the_lead_to_the_result(count):
    sides = 2 if count == 4 else count
    sheet = Sheet((0,) * sides, (36,) * sides, 188, 0)
    for move, played in enumerate(domino_moves(count, 3, sheet, draw=True)):
        scene = replace(scene_of(played, move % count, LONG), banner="Paused" if move % 5 else "")
        assert_parts_apart(parts(scene), SIZE)
    assert scene.play.finished and paint_seat(scene).size == SIZE == (960, 800)


@pytest.mark.parametrize(("count", "left"), [(2, 21), (3, 14), (4, 7)])
def test_the_fullest_result_fits(count, left):
    sheet = Sheet((99,) * (2 if count == 4 else count), carry=40)
    scene = scene_of(
        domino_deal_where(lambda v: v.scored and v.scored.goats, count, sheet), 0, LONG
    )
    scene = with_player(scene, 1, shown=TILES[1 : left + 1])
    assert_parts_apart(parts(scene), SIZE)
    assert len(of_kind(parts(scene), "hand")) == count and of_kind(parts(scene), "goat")


def test_any_line_stays_in_its_field_with_its_tiles_touching_and_large_enough_to_count():
    tiles = whole_set(random.Random(1))
    for length in range(1, 29):
        for lead in range(length):
            lying, ends = folded(Line(tiles[:length], lead), FIELD)
            squares = [ends[0], *(half for tile in lying for half in tile), ends[1]]
            assert len(lying) == length and ends[0].width >= 58
            assert all(FIELD.top <= box.top and box.bottom <= FIELD.bottom for box in squares)
            assert all(contact(*tile) == ends[0].width for tile in lying)
            assert all(contact(a, b) > ends[0].width * 3 // 4 for a, b in pairwise(squares))
        assert_apart([("half", box) for box in squares], SIZE)


def test_each_half_shows_its_own_number_with_all_28_tiles_down():
    line = Line(whole_set(random.Random(2)), 9)
    scene = changed(scene_of(at_length(3), 0), line=line)
    canvas = paint_seat(scene)
    for numbers, lying in zip(line.tiles, folded(line, FIELD).tiles, strict=True):
        for number, half in zip(numbers, lying, strict=True):
            seen = [n for n in range(1, 7) if holds(canvas.crop(half.corners), palette.NUMBERS[n])]
            assert seen == ([number] if number else [])
    assert len(draw_seat(scene).data) < 150_000


@pytest.mark.parametrize("count", range(1, 22))
def test_every_tile_of_any_hand_is_whole_and_large_enough_to_count(count):
    hand = TILES[:count]
    drawn = parts(with_player(scene_of(at_length(3), 0), 0, pieces=hand, drawn=hand[::3]))
    own = of_kind(drawn, "own") + of_kind(drawn, "drawn")
    assert len(own) == count and all(min(part.box.size) >= 70 for part in own)
    assert_parts_apart(drawn, SIZE)


@pytest.mark.parametrize("sheet", [Sheet(), Sheet(leader=1)])
def test_just_the_tiles_that_may_be_laid_are_lit_and_only_on_the_viewers_turn(sheet):
    for played in domino_moves(2, 3, sheet, draw=True):
        if not played.over:
            seat, legal = played.decision.seat, {one.pieces for one in played.decision.options}
            assert (lit(scene_of(played, seat)), lit(scene_of(played, 1 - seat))) == (len(legal), 0)


def test_tiles_are_marked_as_drawn_until_their_holder_lays_one():
    old, marked = set(), 0
    for played in domino_moves(2, 4, draw=True):
        own = played.view(0).players[0]
        assert set(own.drawn) == set(own.pieces) - old - set(played.state.dealt[0])
        if not played.over and played.decision.seat == 0:
            old |= set(own.pieces)
        assert played.view(1).players[0].drawn == ()
        if not played.over:
            marked += len(of_kind(parts(scene_of(played, 0)), "drawn"))
    assert marked


def test_each_players_last_move_stays_until_their_next():
    course = (
        Laid(0, ("1-1",), None),
        Drew(1, positions=(21,)),
        Laid(1, ("2-1",), 1),
        Drew(2, positions=(22,)),
        Knocked(2),
        Drew(0, positions=(23,)),
        Drew(0, positions=(24,)),
    )
    view = replace(at_length(0, 3).view(), course=course)
    told = [last_move(view, seat)[0] for seat in range(3)]
    assert told == ["Drew 2", "Drew 1, laid 2-1", "Drew 1, knocked"]


def test_the_others_sit_in_their_order_of_play_with_the_partner_opposite():
    seats = of_kind(parts(replace(scene_of(at_length(3), 1), to_act=(2,))), "seat")
    assert seats == sorted(seats, key=lambda part: part.box)
    assert [holds(seat.image, palette.TURN) for seat in seats] == [True, False, False]
    assert [holds(seat.image, palette.SIDES[1]) for seat in seats] == [False, True, False]


def test_every_fact_that_the_viewer_knows_changes_the_picture():
    scene = scene_of(at_length(2, 2, draw=True), 0)
    view, (own, other) = scene.play, scene.sitters
    scenes = [
        scene,
        changed(scene, boneyard=3),
        changed(scene, rules={**view.rules, "target": 300}),
        changed(scene, sheet=replace(view.sheet, scores=(0, 20))),
        changed(scene, sheet=replace(view.sheet, waiting=(0, 9))),
        changed(scene, sheet=replace(view.sheet, carry=30)),
        with_player(scene, 1, held=2),
        with_player(scene, 1, knocks=(3, 4)),
        replace(scene, sitters=(own, replace(other, note="Away"))),
        replace(scene, banner="Paused"),
        replace(scene, to_act=()),
    ]
    assert len(set(map(draw_seat, scenes))) == len(scenes)


@pytest.mark.parametrize("paint", [paint_seat, paint_table])
def test_avatars_are_at_the_seats(paint):
    colours, scene = ((1, 2, 250), (250, 2, 1)), scene_of(at_length(2, 2), 0)
    sitters = []
    for sitter, colour in zip(scene.sitters, colours, strict=True):
        Image.new("RGB", (64, 64), colour).save(data := BytesIO(), "PNG")
        sitters.append(replace(sitter, avatar=data.getvalue()))
    picture = paint(replace(scene, sitters=tuple(sitters)))
    assert all(holds(picture, colour) for colour in colours)
