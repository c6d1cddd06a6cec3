"""A poker table from a player's own seat."""

import math
from dataclasses import replace
from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.games.poker.facts import BountyPaid
from bot.games.poker.rabbit import hunt
from bot.table.player import Player
from renderers.common import palette
from renderers.common.scene import Sitter
from renderers.families import draw_seat, paint_seat
from renderers.poker.from_seat import table
from renderers.poker.from_seat.layout import dead_button, layout_for
from renderers.poker.from_seat.moves import last_moves
from tests.games.dealing import Played, hand, random_deal, random_move, setup_for
from tests.renderers.deals import domino_poker, scene_of
from tests.renderers.looking import assert_apart, assert_parts_apart, holds, of_kind

LONG = "Wolfgang Амадей Mozart-Wyszyński"
CARD_GAMES = ("holdem", "omaha", "irish", "pineapple")


def parts(scene, kind=None):
    drawn = list(table.parts_of(scene, scene.play))
    return of_kind(drawn, kind) if kind else drawn


def image_of(scene, kind):
    (part,) = parts(scene, kind)
    return part.image


def with_idle(scene, count):
    first = len(scene.sitters)
    idle = (
        Sitter(first + n, Player(99 + n, LONG), 10**12, note="Sitting out") for n in range(count)
    )
    return replace(scene, sitters=(*scene.sitters, *idle))


def assert_tidy(scene):
    assert_parts_apart(parts(scene), (960, 720 if len(scene.play.players) <= 6 else 800))


def told(played):
    moves = last_moves(played.view(0))
    return {seat: f"{move.wordings[0]} {move.when}".strip() for seat, move in moves.items()}


@pytest.mark.parametrize("count", range(2, 11))
@pytest.mark.parametrize("game", CARD_GAMES)
def test_nothing_overlaps_or_leaves_the_picture_through_a_hand(game, count):
    rng = Random(count)
    stacks = [10**12 - 88_888_888_888 * seat for seat in range(count)]
    played = random_deal(rng, setup_for(stacks, game, blinds=(888_888, 1_777_776), ante=888))
    while not played.over:
        if rng.random() < 0.3:
            assert_tidy(scene_of(played, rng.randrange(count), LONG))
        played.play(random_move(rng, played.status.decisions[0]))
    assert_tidy(replace(scene_of(played, 0, LONG), banner=LONG * 3))


@pytest.mark.parametrize("count", range(2, 11))
def test_two_boards_side_pots_and_a_bounty_leave_room_for_everything_else(count):
    played = hand([888_888 * (seat + 1) for seat in range(count)], run_twice=True).shove().agree()
    scene = scene_of(played, 0, LONG)
    bounty = BountyPaid(0, tuple((seat, 88_888) for seat in range(1, count)))
    scene = replace(scene, play=replace(scene.play, bounty=bounty))
    assert len(parts(scene, "board")) == 2
    assert_tidy(scene)
    assert_tidy(with_idle(scene, 10 - count))
    assert len(draw_seat(scene).data) < 150_000


@pytest.mark.parametrize("count", [2, 3, 4])
def test_domino_poker_has_no_board_and_nothing_overlaps(count):
    for moves in ("", "15", "15" + " c" * (count - 1)):
        scene = scene_of(domino_poker([10**12] * count, moves), 1, LONG)
        assert not parts(scene, "board")
        assert_tidy(scene)
        assert_tidy(with_idle(scene, 10 - count))


@pytest.mark.parametrize(("count", "height"), [(2, 720), (6, 720), (7, 800), (10, 800)])
def test_the_height_holds_through_a_hand_whoever_sits_down(count, height):
    played = hand([500] * count, run_twice=True)
    scenes = [scene_of(played, 0), with_idle(scene_of(played, 0), 10 - count)]
    scenes.append(scene_of(played.shove().agree(), 0))
    assert {paint_seat(scene).size for scene in scenes} == {(960, height)}


@pytest.mark.parametrize("count", range(3, 11))
def test_the_others_sit_clockwise_from_the_viewer(count):
    scene = scene_of(hand([500] * count), count // 2)
    angles = []
    for step in range(1, count):
        turn = replace(scene, to_act=((count // 2 + step) % count,))
        (seat,) = (part for part in parts(turn, "seat") if holds(part.image, palette.TURN))
        x, y = seat.box.centre
        angles.append(math.atan2(480 - x, y - 400) % math.tau)
    assert angles == sorted(set(angles))


@pytest.mark.parametrize("others", range(1, 10))
def test_a_dead_button_covers_nothing(others):
    layout = layout_for(others, 720)
    taken = [("taken", box) for box in (*layout.seats, layout.middle, layout.status, layout.pieces)]
    for after in range(others + 1):
        assert_apart([*taken, ("button", dead_button(layout, after))], layout.size)


def test_the_button_is_drawn_at_each_seat_and_at_an_empty_chair():
    scene = scene_of(hand([500] * 3), 0)
    assert len({draw_seat(replace(scene, button=chair)) for chair in (0, 1, 2, 5, None)}) == 5


def test_a_call_that_closed_a_street_stays_until_that_player_acts_again():
    played = hand([500] * 4).then("30 f c c")
    earlier = {1: "Called 20 pre-flop", 2: "Raised to 30 pre-flop", 3: "Folded"}
    assert told(played) == {0: "Called 25 pre-flop", **earlier}
    assert told(played.then("c")) == {0: "Check", **earlier}
    assert told(played.then("c c 40"))[2] == "Checked on the flop"
    assert told(played)[0] == "Bet 40"


def test_a_discard_does_not_wipe_the_call_before_it():
    played = Played(setup_for([500] * 2, "irish"), GAMES["irish"].pieces).then("c c 20 c")
    first = played.status.decisions[0]
    played.play(first.on_timeout)
    assert told(played)[first.seat] == "Discarded"
    played.play(played.decision.on_timeout)
    assert set(told(played).values()) == {"Bet 20 on the flop", "Called 20 on the flop"}


def test_a_move_on_an_earlier_street_has_lost_its_colour():
    played = hand([500] * 3).then("c c")
    assert holds(parts(scene_of(played, 1), "seat")[0].image, palette.BLUE)
    assert not holds(parts(scene_of(played.then("c"), 1), "seat")[0].image, palette.BLUE)


def test_a_folded_player_keeps_their_seat_without_cards():
    seats = parts(scene_of(hand([500] * 3).then("f"), 0), "seat")
    assert [holds(seat.image, palette.CARD_BACK) for seat in seats] == [True, False]


def test_only_the_viewers_own_turn_lights_the_bar():
    scene = scene_of(hand([500] * 3), 0)
    for to_act in ((), (0,), (1,), (0, 1)):
        turn = replace(scene, to_act=to_act)
        assert holds(image_of(turn, "bar"), palette.TURN) == (0 in to_act)
        assert holds(image_of(turn, "status"), palette.TURN) == (0 in to_act)


@pytest.mark.parametrize("game", [*CARD_GAMES, "domino-poker"])
def test_the_picture_is_the_same_whatever_the_others_hold(game):
    played = random_deal(Random(1), setup_for([500] * 3, game))
    scene = scene_of(played, 0)
    everyones = tuple(played.view(seat).players[seat] for seat in range(3))
    knowing = replace(scene, play=replace(scene.play, players=everyones))
    assert draw_seat(knowing) == draw_seat(scene)


def test_each_viewer_gets_their_own_cards():
    played = hand([500] * 2, "Ah Kh", "2d 3d")
    for viewer, own, other in ((0, "h", "d"), (1, "d", "h")):
        cards = image_of(scene_of(played, viewer), "own pieces")
        assert holds(cards, palette.SUITS[own]) and not holds(cards, palette.SUITS[other])


def test_a_spectator_has_no_seat():
    with pytest.raises(ValueError, match="spectator"):
        draw_seat(scene_of(hand([500] * 2)))


def lit(scene, kind, count):
    image = image_of(scene, kind)
    step = image.width / count
    cards = (image.crop((n * step + 8, 0, (n + 1) * step - 8, image.height)) for n in range(count))
    return [holds(card, palette.GOLD) for card in cards]


def test_the_viewers_pair_is_marked_and_then_the_winning_five():
    played = hand([500] * 2, "Ah 3c", "Kd Qd", board="As 9h 7c Ks 2d").then("c c")
    assert lit(scene_of(played, 0), "own pieces", 2) == [True, False]
    assert lit(scene_of(played, 0), "board", 5) == [True, False, False, False, False]
    played.then("c c c c c c")
    assert lit(scene_of(played, 1), "board", 5) == [True, True, True, True, False]
    assert lit(scene_of(played, 1), "own pieces", 2) == [False, False]
    assert holds(parts(scene_of(played, 1), "seat")[0].image, palette.GOLD)
    assert holds(image_of(scene_of(played, 0), "bar"), palette.GOLD)


def test_a_folded_hand_is_dimmed():
    played = hand([500] * 3)
    assert holds(image_of(scene_of(played, 2), "own pieces"), palette.PAPER)
    assert not holds(image_of(scene_of(played.then("f"), 2), "own pieces"), palette.PAPER)


def test_own_tiles_are_sorted_and_the_telling_ones_marked_until_a_fold():
    scene = scene_of(domino_poker([500] * 3), 0)
    own, *others = scene.play.players
    backwards = replace(scene.play, players=(replace(own, pieces=own.pieces[::-1]), *others))
    assert draw_seat(replace(scene, play=backwards)) == draw_seat(scene)
    assert holds(image_of(scene, "own pieces"), palette.LIT_PAPER)
    folded = scene_of(domino_poker([500] * 3, "f"), 0)
    assert not holds(image_of(folded, "own pieces"), palette.LIT_PAPER)


@pytest.mark.parametrize("game", ["holdem", "omaha"])
@pytest.mark.parametrize("count", [2, 10])
def test_every_all_in_hand_has_its_chance(game, count):
    scene = scene_of(hand([100] * count, game=game, limit="no-limit", run_twice=True).shove(), 0)
    # The chances come once the vote on running it twice is over.
    scene, even = replace(scene, to_act=()), [0.1] * count
    changed = (even, [0.05, *even[1:]], [*even[1:], 0.05])
    views = (replace(scene.play, chances=tuple(chances)) for chances in changed)
    assert len({draw_seat(replace(scene, play=view)) for view in views}) == 3


def test_a_rabbit_hunt_and_a_pause_are_shown():
    played = hand([500] * 2, rabbit=True).then("f")
    scene = scene_of(played, 0)
    assert draw_seat(replace(scene, banner="Paused")) != draw_seat(scene)
    assert not holds(image_of(scene, "board"), palette.PAPER)
    played.facts += (hunt(played.facts, played.deck),)
    assert holds(image_of(scene_of(played, 0), "board"), palette.PAPER)
    assert_tidy(scene_of(played, 0))
