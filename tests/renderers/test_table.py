import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.table.player import Player
from renderers.common import palette
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box
from renderers.families import draw_table, paint_table
from renderers.poker.layout import dead_button, layout_for
from tests.renderers.looking import assert_apart, holds, parts_of

every_count = pytest.mark.parametrize("count", range(2, 11))
LONG = "Wolfgang Amadeus Mozart-Wyszyński"


def part(scene, kind, index=0):
    return [part for part in parts_of(scene) if part.kind == kind][index]


def with_player(scene, seat, **changes):
    players = list(scene.play.players)
    players[seat] = replace(players[seat], **changes)
    return replace(scene, play=replace(scene.play, players=tuple(players)))


def assert_tidy(scene):
    boxes = [(part.kind, part.box) for part in parts_of(scene) if part.kind != "glow"]
    assert_apart(boxes, paint_table(scene).size)


def gap(a, b):
    across = max(a.left - b.right, b.left - a.right, 0)
    return math.hypot(across, max(a.top - b.bottom, b.top - a.bottom, 0))


@every_count
def test_no_space_in_a_layout_overlaps_another_or_leaves_the_picture(count):
    layout = layout_for(count)
    assert len(layout.places) == count
    fixed = [("headline", layout.headline), ("board", layout.board), ("pots", layout.pots)]
    fixed += [("seat", place.seat) for place in layout.places]
    fixed += [("bet", place.bet) for place in layout.places]
    buttons = [place.button for place in layout.places]
    for button in buttons + [dead_button(count, after) for after in range(count)]:
        assert_apart([*fixed, ("button", button)], layout.size)


@every_count
def test_a_bet_and_a_button_lie_nearest_to_their_own_seat(play, count):
    places = layout_for(count).places
    scene = play([1000] * count, "call " * (count - 1))
    for seat, place in enumerate(places):
        for box in (part(scene, "bet", seat).box, place.button):
            middle = Box(*box.centre, 0, 0)
            assert min(places, key=lambda other: gap(middle, other.seat)) == place


@every_count
def test_a_seats_glow_has_room_to_fade_before_the_pictures_edge(count):
    layout = layout_for(count)
    for place in layout.places:
        assert_apart([("glow", place.seat.grown(20))], layout.size)


@every_count
def test_seats_go_clockwise(count):
    layout = layout_for(count)
    x, y = layout.table.centre
    centres = [place.seat.centre for place in layout.places]
    turns = [math.atan2(x - left, top - y) % math.tau for left, top in centres]
    assert turns == sorted(turns)


@every_count
@pytest.mark.parametrize("unit", [888, 888_888, 888_888_888_888])
def test_nothing_overlaps_however_long_the_names_and_amounts(play, count, unit):
    stacks = [unit * (seat + 1) for seat in range(count)]
    showdown = play(stacks, "all " * count, name=LONG)
    assert len(showdown.play.pots) == count - 1
    assert_tidy(showdown)
    betting = replace(showdown, title=LONG * 3, banner=LONG * 3)
    for seat in range(count):
        betting = with_player(betting, seat, bet=unit, won=0, held=4)
    assert_tidy(betting)


@pytest.mark.parametrize("chairs", [2, 6, 10])
def test_before_the_first_hand_every_chair_and_the_banner_are_shown(chairs):
    scene = Scene("Hold'em", chairs, (Sitter(1, Player(1, "Maya"), 1000),), banner=LONG * 2)
    kinds = [part.kind for part in parts_of(scene)]
    assert [kinds.count(kind) for kind in ("seat", "chair", "banner")] == [1, chairs - 1, 1]
    assert_tidy(scene)


def test_empty_chairs_give_up_their_room_during_a_hand(play):
    scene = play([1000] * 3)
    scattered = tuple(replace(s, chair=c) for s, c in zip(scene.sitters, (1, 2, 8), strict=True))
    assert draw_table(replace(scene, sitters=scattered[::-1], button=8)) == draw_table(scene)


@pytest.mark.parametrize(("button", "neighbours"), [(2, {0, 1}), (6, {2, 3}), (0, {3, 0})])
def test_a_dead_button_lies_between_its_neighbours(play, button, neighbours):
    scene = play([1000] * 4)
    sitters = tuple(replace(sitter, chair=2 * sitter.chair + 1) for sitter in scene.sitters)
    scene = replace(scene, sitters=sitters, button=button)
    box = part(scene, "button").box
    nearest = sorted(range(4), key=lambda seat: gap(box, part(scene, "seat", seat).box))
    assert set(nearest[:2]) == neighbours


def test_every_seat_to_act_is_marked_and_no_other(play):
    scene = replace(play([1000] * 4), to_act=(0, 2))
    marked = [holds(part(scene, "seat", seat).image, palette.TURN) for seat in range(4)]
    assert marked == [True, False, True, False]


def test_a_computer_is_marked_however_long_its_name(play):
    scene = play([1000] * 10, name=LONG)
    computer = replace(scene.sitters[0], player=Player(-1, LONG))
    scene = replace(scene, sitters=(computer, *scene.sitters[1:]))
    assert holds(part(scene, "seat", 0).image, palette.BLURPLE)
    assert not holds(part(scene, "seat", 1).image, palette.BLURPLE)


def test_cards_that_were_not_shown_stay_face_down_even_in_their_owners_view(play):
    assert draw_table(play([1000] * 3, viewer=0)) == draw_table(play([1000] * 3))


def test_one_shown_card_leaves_the_other_face_down(play):
    seat = part(with_player(play([1000] * 3), 0, shown=("Ad",)), "seat").image
    assert holds(seat, palette.SUITS["d"]) and holds(seat, palette.CARD_BACK)


def test_a_folded_player_has_no_cards(play):
    scene = play([1000] * 3, "fold")
    backs = [holds(part(scene, "seat", seat).image, palette.CARD_BACK) for seat in range(3)]
    assert backs == [True, True, False]


def lit_on_the_board(scene):
    board = part(scene, "board").image
    step = board.width / 5
    cards = [board.crop((n * step + 8, 0, (n + 1) * step - 8, board.height)) for n in range(5)]
    assert all(holds(card, palette.GOLD) == holds(card, palette.PAPER) for card in cards)
    return [holds(card, palette.GOLD) for card in cards]


def test_the_main_pots_winning_five_are_lit_and_the_rest_dimmed(play):
    scene = play([100, 500, 500], "all all all", "Ah Kh 2c 2d 8c 7d Qh 2s 9h 5c 4h")
    assert [player.won for player in scene.play.players] == [300, 800, 0]
    assert lit_on_the_board(scene) == [True, False, True, False, True]
    bright = [holds(part(scene, "seat", seat).image, palette.PAPER) for seat in range(3)]
    assert bright == [True, False, False]


def test_each_winner_of_a_split_pot_is_shown_their_share(play):
    scene = play([500] * 3, "all all all", "Ah Kh Ad Kd 8c 7d As Ks 9h 3c 2c")
    assert [part.kind for part in parts_of(scene)].count("winnings") == 2


def test_a_banner_shows_during_a_hand_and_hides_none_of_it(play):
    scene = play([1000] * 2, "call check")
    changed = ImageChops.difference(
        paint_table(scene), paint_table(replace(scene, banner="Paused"))
    )
    assert changed.getbbox()[3] <= part(scene, "header").box.bottom


@every_count
def test_the_busiest_picture_is_under_150_kb_and_true_to_the_drawing(play, count):
    scene = play([1_234_567 + 88_888 * seat for seat in range(count)], "all " * count, name=LONG)
    for seat in range(count):
        scene = with_player(scene, seat, won=0, bet=888_888, best=())
    data = draw_table(scene).data
    assert len(data) < 150_000
    error = ImageChops.difference(Image.open(BytesIO(data)), paint_table(scene))
    assert max(ImageStat.Stat(error).mean) < 4


def test_a_scene_gives_the_same_bytes_whatever_else_is_being_drawn(play):
    scenes = [play([700 + n] * 6, "call " * n, name=f"Thread {n}") for n in range(8)]
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(draw_table, scenes))
    assert together == [draw_table(scene) for scene in scenes]
    assert len(set(together)) == len(scenes)
