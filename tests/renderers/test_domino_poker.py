from dataclasses import replace

import pytest

from renderers.common import palette
from renderers.families import draw_table, paint_table
from renderers.poker.middle import reason_of
from tests.renderers.deals import domino_poker, scene_of
from tests.renderers.looking import assert_parts_apart, holds, of_kind, parts_of

LONG = "Wolfgang Amadeus Mozart-Wyszyński"


@pytest.mark.parametrize("count", [2, 3, 4])
def test_nothing_overlaps_and_there_is_no_board(count):
    stacks = [20, 40, 10**9, 10**9][-count:]
    betting = domino_poker(stacks, "15")
    showdown = domino_poker(stacks, {2: "15 c", 3: "35 70 c", 4: "15 35 60 c"}[count])
    assert any(len(award.contenders) > 1 for award in showdown.view().awards)
    for played in (betting, showdown):
        for button in range(count + 1):
            scene = replace(scene_of(played, name=LONG), button=button)
            assert_parts_apart(parts_of(scene), paint_table(scene).size)
        assert not of_kind(parts_of(scene), "board")
        assert len(draw_table(scene).data) < 150_000


def test_tiles_stay_face_down_even_in_their_owners_view():
    played = domino_poker([500] * 3)
    assert draw_table(scene_of(played, viewer=0)) == draw_table(scene_of(played))
    assert holds(paint_table(scene_of(played)), palette.TILE_BACK)


def test_only_the_winners_deciding_tiles_are_lit():
    scene = scene_of(domino_poker([500] * 4, "c c c c"))
    for player, seat in zip(scene.play.players, of_kind(parts_of(scene), "seat"), strict=True):
        step = seat.image.width // 5
        tiles = [seat.image.crop((n * step + 25, 0, n * step + 60, 150)) for n in range(5)]
        lit = sum(holds(tile, palette.LIT_PAPER) for tile in tiles)
        assert lit == (len(player.best) if player.won else 0) < 5


def test_the_reason_names_the_hand_that_came_second():
    for seed in range(10):
        view = domino_poker([500] * 3, "c c c", seed).view()
        folded = " ".join("f" if player.won else "c" for player in view.players)
        without_winner = domino_poker([500] * 3, folded, seed).view()
        (second,) = (player for player in without_winner.players if player.won)
        assert reason_of(view) == f"beats {second.name.full}"


def test_a_pot_won_by_folds_gives_no_reason():
    assert reason_of(domino_poker([500] * 2, "20 f").view(1)) == ""
