from dataclasses import replace

import pytest

from bot.games.catalog import GAMES
from renderers.common import palette
from renderers.families import draw_table, paint_table
from tests.avatars import plain
from tests.games.dealing import Played, setup_for
from tests.renderers.deals import scene_of
from tests.renderers.looking import assert_parts_apart, holds, of_kind, parts_of


@pytest.mark.parametrize("game", ["irish", "pineapple"])
@pytest.mark.parametrize("count", [2, 6, 10])
def test_the_table_shows_who_is_still_choosing_and_never_what_was_thrown(game, count):
    played = Played(setup_for([1000] * count, game), GAMES[game].pieces).then("c c " * count)
    played.play(played.status.decisions[0].on_timeout)
    scene = scene_of(played)
    # Some members' initials are on purple too.
    grey = tuple(replace(sitter, avatar=plain(palette.SLATE)) for sitter in scene.sitters)
    seats = [seat.image for seat in of_kind(parts_of(replace(scene, sitters=grey)), "seat")]
    assert [holds(seat, palette.TURN) for seat in seats] == [False] + [True] * (count - 1)
    assert [holds(seat, palette.PURPLE) for seat in seats] == [True] + [False] * (count - 1)
    assert_parts_apart(parts_of(scene), paint_table(scene).size)
    assert draw_table(scene_of(played, viewer=0)) == draw_table(scene)
