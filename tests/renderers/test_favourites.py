"""Two boards, chances, the rabbit and the 7-2 bounty in the pictures."""

from dataclasses import replace

import pytest

from bot.games.poker.facts import BountyPaid
from bot.games.poker.rabbit import hunt
from renderers.common import palette
from renderers.families import draw_seat, paint_table
from renderers.poker.layout import dead_button, layout_for
from tests.games.dealing import hand
from tests.renderers.deals import scene_of
from tests.renderers.looking import (
    assert_apart,
    assert_parts_apart,
    holds,
    of_kind,
    parts_of,
)


@pytest.mark.parametrize("count", range(2, 11))
def test_two_boards_leave_room_for_everything_else(count):
    played = hand([888_888 * (seat + 1) for seat in range(count)], run_twice=True).shove().agree()
    scene = scene_of(played, name="Wolfgang Amadeus Mozart-Wyszyński")
    bounty = BountyPaid(0, tuple((seat, 88_888) for seat in range(1, count)))
    parts = list(parts_of(replace(scene, play=replace(scene.play, bounty=bounty))))
    layout = layout_for(count, twice=True)
    assert len(of_kind(parts, "board")) == len(of_kind(parts, "headline")) == 2
    assert_parts_apart(parts, layout.size)
    fixed = [(part.kind, part.box) for part in parts if part.kind not in ("glow", "button")]
    for button in (dead_button(count, 0, twice=True), *(place.button for place in layout.places)):
        assert_apart([*fixed, ("button", button)], layout.size)


def test_each_board_lights_its_own_winners_cards():
    played = hand([100] * 2, "As Ad", "Ks Kd", board="3c 8d 9h Js 4c", second="Kh", run_twice=True)
    played.then("c c c c").shove().agree()
    lit = [
        [holds(part.image.crop((100 * n, 0, 100 * n + 92, 112)), palette.GOLD) for n in range(5)]
        for part in of_kind(parts_of(scene_of(played)), "board")
    ]
    assert lit == [[False, True, True, True, False], [False, False, True, True, True]]
    own = played.view(0)
    boards = own, replace(own, second=(*own.board[:4], "Kc"))
    assert len({draw_seat(replace(scene_of(played), play=view)).data for view in boards}) == 2


def test_a_chance_lies_before_each_hand_and_the_best_stands_out():
    scene = scene_of(hand([100] * 3, run_twice=True).then("f 100 c"))
    parts = list(parts_of(replace(scene, play=replace(scene.play, chances=(0.2, 0.8, None)))))
    assert [holds(part.image, palette.INK) for part in of_kind(parts, "chance")] == [False, True]
    assert_parts_apart(parts, paint_table(scene).size)


@pytest.mark.parametrize("count", [2, 6, 10])
def test_the_rabbit_stays_off_the_board_and_all_who_pay_a_bounty_are_marked(count):
    others = [f"{rank}c {rank}h" for rank in "345689TJQ"[: count - 1]]
    others.insert(int(count > 2), "7s 2d")
    played = hand([500] * count, *others, rabbit=True, seven_two=2).then("f " * (count - 1))
    (board,) = of_kind(parts_of(scene_of(played)), "board")
    played.facts += (hunt(played.facts, played.deck),)
    parts = list(parts_of(scene_of(played)))
    assert of_kind(parts, "board") == [board]
    assert holds(of_kind(parts, "rabbit")[0].image, palette.PAPER)
    assert len(of_kind(parts, "bounty")) == count - 1
    assert_parts_apart(parts, layout_for(count).size)
