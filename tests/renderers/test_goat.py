import re
from dataclasses import replace

import pytest

from bot.games.contract import Sheet
from bot.games.dominoes.facts import Charge, Drew, Knocked
from bot.games.dominoes.line import Line
from bot.table.player import Player
from renderers.common import palette
from renderers.common.scene import Scene, Sitter
from renderers.common.text import width
from renderers.dominoes.deal_result import result_parts
from renderers.dominoes.line_layout import spread
from renderers.dominoes.score_sheet import side_name, terms_of
from renderers.dominoes.seat import tags_of
from renderers.dominoes.table import FIELD, deal_parts, lobby_parts
from renderers.families import draw_table, paint_table
from tests.renderers.deals import domino_deal_where, domino_moves, scene_of
from tests.renderers.looking import assert_parts_apart, holds, of_kind

LONG = "Wolfgang Amadeus Mozart-Wyszyński"
every_count = pytest.mark.parametrize("count", [2, 3, 4])


def parts(scene):
    view = scene.play
    if view is None:
        return list(lobby_parts(scene))
    scored = view.scored
    return list(result_parts(scene, view, scored) if scored else deal_parts(scene, view))


def at_length(length, count=4, **rules):
    return domino_deal_where(
        lambda v: len(v.line.tiles) == length and not v.finished, count, **rules
    )


def changed(scene, **changes):
    return replace(scene, play=replace(scene.play, **changes))


def side_colours(seats):
    return [[holds(seat.image, colour) for colour in palette.SIDES].index(True) for seat in seats]


@every_count
def test_nothing_overlaps_from_the_lead_to_the_result(count):
    sides = 2 if count == 4 else count
    sheet = Sheet((488,) * sides, (36,) * sides, 188, 0)
    for played in domino_moves(count, 3, sheet, draw=True, target=500):
        scene = scene_of(played, name=LONG)
        assert_parts_apart(parts(scene), paint_table(scene).size)
    assert scene.play.finished


def test_each_half_shows_its_own_number_whichever_way_the_line_runs():
    scene = scene_of(at_length(21))
    line, canvas = scene.play.line, paint_table(scene)
    for numbers, lying in zip(line.tiles, spread(line, FIELD).tiles, strict=True):
        for number, half in zip(numbers, lying, strict=True):
            seen = [n for n in range(1, 7) if holds(canvas.crop(half.corners), palette.NUMBERS[n])]
            assert seen == ([number] if number else [])


def test_each_open_end_is_marked_with_its_number():
    scene = changed(scene_of(at_length(1)), line=Line(((3, 1), (1, 4))))
    left, right = sorted(of_kind(parts(scene), "end"), key=lambda part: part.box)
    assert holds(left.image, palette.NUMBERS[3]) and holds(right.image, palette.NUMBERS[4])


@pytest.mark.parametrize("laid", [1, 2])
def test_only_what_was_laid_last_is_lit(laid):
    def wanted(view):
        return len(view.line.tiles) > 3 and len(view.last.tiles) == laid and not view.finished

    drawn = parts(scene_of(domino_deal_where(wanted, 4, two_doubles=True)))
    assert [holds(part.image, palette.GOLD) for part in of_kind(drawn, "last")] == [True] * laid
    assert not any(holds(part.image, palette.GOLD) for part in of_kind(drawn, "tile"))


def test_the_table_shows_nothing_that_only_its_viewer_knows():
    played = at_length(6)
    assert draw_table(scene_of(played, viewer=1)) == draw_table(scene_of(played))


@pytest.mark.parametrize("sides", [[0, 1], [0, 1, 2], [0, 1, 0, 1]])
def test_only_partners_share_a_colour(sides):
    scene = scene_of(at_length(0, len(sides)))
    assert side_colours(of_kind(parts(scene), "seat")) == sides
    sitters = tuple(replace(sitter, seat=None) for sitter in scene.sitters)
    lobby = replace(scene, play=None, sitters=sitters, match="goat")
    assert side_colours(of_kind(parts(lobby), "seat")) == sides


def test_only_the_seat_to_play_is_marked():
    seats = of_kind(parts(replace(scene_of(at_length(3)), to_act=(2,))), "seat")
    assert [holds(seat.image, palette.TURN) for seat in seats] == [False, False, True, False]


def test_draws_and_knocks_are_told_of_whoever_made_them():
    first, second, third = (Drew(seat, positions=(at,)) for at, seat in enumerate((1, 1, 0), 21))
    view = replace(at_length(0, 3).view(), since=(first, second, Knocked(1), third))
    told = [[words for words, _ in tags_of(view, seat, False)] for seat in range(3)]
    assert told == [["Drew 1"], ["Drew 2", "Knocked"], []]


def test_every_public_fact_changes_the_picture():
    scene = scene_of(at_length(2, 2, draw=True))
    view, first = scene.play, scene.play.players[0]
    scenes = [
        scene,
        changed(scene, boneyard=3),
        changed(scene, rules={**view.rules, "target": 300}),
        changed(scene, sheet=replace(view.sheet, scores=(0, 20))),
        changed(scene, sheet=replace(view.sheet, waiting=(0, 9))),
        changed(scene, sheet=replace(view.sheet, carry=30)),
        changed(scene, players=(replace(first, held=2), view.players[1])),
        changed(scene, players=(replace(first, knocks=tuple(range(7))), view.players[1])),
        replace(scene, sitters=(replace(scene.sitters[0], note="Away"), scene.sitters[1])),
    ]
    assert len(set(map(draw_table, scenes))) == len(scenes)


def test_a_boneyard_is_shown_only_while_it_may_be_drawn_from():
    drawing, plain = (scene_of(at_length(1, 2, draw=draw)) for draw in (True, False))
    scenes = drawing, changed(drawing, boneyard=0), plain
    assert [len(of_kind(parts(scene), "boneyard")) for scene in scenes] == [1, 0, 0]


def test_the_terms_of_a_charge_add_up_to_what_is_recorded():
    charge = Charge(0, own=1, others=2, lead=4, finish=8, carry=16, waited=32)
    numbers = re.findall(r"\d+", " ".join(terms_of(charge, partners=True)))
    assert sum(map(int, numbers)) == charge.points + charge.waited


def test_the_goat_appears_only_when_the_match_is_over():
    for over in (False, True):
        played = domino_deal_where(
            lambda v, over=over: v.scored and bool(v.scored.goats) == over, 4, Sheet((80, 80))
        )
        assert len(of_kind(parts(scene_of(played)), "goat")) == over


def test_a_long_name_leaves_room_for_its_partners():
    name = side_name((Player(1, LONG), Player(2, "Maya")), 28, 340)
    assert name.endswith("… & Maya") and width(name, 28) <= 340


def test_the_lobby_shows_its_open_seats_and_no_stacks():
    sitter = Sitter(1, Player(1, LONG), None, note="Ready")
    scene = Scene("Goat", 4, (sitter,), banner=LONG * 3, match="goat")
    assert len(of_kind(parts(scene), "chair")) == 3
    assert_parts_apart(parts(scene), paint_table(scene).size)
    assert not holds(paint_table(scene), palette.PALE_GOLD)


def test_the_fullest_pictures_are_under_150_kb():
    line = scene_of(at_length(26, 2, draw=True), name=LONG)
    ended = scene_of(
        domino_deal_where(lambda v: v.scored and v.scored.goats, 4, Sheet((99, 99))), 0, LONG
    )
    hand = replace(ended.play.players[0], shown=("6-5", "6-4", "5-4") * 7)
    crowded = changed(ended, players=(hand, *ended.play.players[1:]))
    assert_parts_apart(parts(crowded), paint_table(crowded).size)
    assert all(len(draw_table(scene).data) < 150_000 for scene in (line, crowded))
