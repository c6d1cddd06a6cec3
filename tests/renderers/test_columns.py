"""Stud and the draw games, for everyone and from a seat."""

from dataclasses import replace
from random import Random

import pytest

from bot.games.catalog import GAMES
from renderers.families import draw_seat, draw_table, paint_seat, paint_table
from renderers.poker import table as oval
from renderers.poker.columns import from_seat, seat, table
from renderers.poker.from_seat import table as oval_from_seat
from tests.games.dealing import random_deal, random_move, setup_for
from tests.records.test_writing_variants import everyone_stays
from tests.renderers.deals import scene_of
from tests.renderers.looking import assert_parts_apart

LONG = "Wolfgang Амадей Mozart-Wyszyński"


def assert_tidy(played, viewer):
    public, own = scene_of(played, None, LONG), scene_of(played, viewer, LONG)
    every, one = (oval, oval_from_seat) if public.play.has_board else (table, from_seat)
    assert_parts_apart(list(every.parts_of(public, public.play)), paint_table(public).size)
    height = 720 if len(own.play.players) <= 6 else 800
    assert_parts_apart(list(one.parts_of(own, own.play)), (960, height))


@pytest.mark.parametrize(
    ("game", "count"),
    [
        (game, n)
        for game in ("stud-hi-lo", "badugi", "single-draw")
        for n in range(2, GAMES[game].most_seats + 1)
    ],
)
def test_nothing_overlaps_or_leaves_the_picture_through_a_hand(game, count):
    rng = Random(count)
    stacks = [10**12 - 88_888_888_888 * place for place in range(count)]
    played = random_deal(rng, setup_for(stacks, game, blinds=(888_888, 1_777_776)))
    while not played.over:
        if rng.random() < 0.12:
            assert_tidy(played, rng.randrange(count))
        played.play(random_move(rng, played.status.decisions[0]))
    assert_tidy(played, 0)


@pytest.mark.parametrize(
    ("game", "count", "rules"),
    [
        ("stud-hi-lo", 8, {}),
        ("stud", 7, {}),
        ("five-card-omaha", 7, {"boards": 2, "split": "hi-lo"}),
    ],
)
def test_the_fullest_showdowns_fit_and_are_small_enough_to_send(game, count, rules):
    played = everyone_stays(game, count, **rules)
    assert_tidy(played, 0)
    assert len(draw_table(scene_of(played)).data) < 150_000
    assert len(draw_seat(scene_of(played, 0)).data) < 150_000


def test_each_of_seven_cards_is_at_least_18_pixels_wide_on_a_phone():
    view = everyone_stays("stud", 7).view()
    box = from_seat._layout(8).seats[0]
    cards = seat._draw_cards(view, view.players[0], seat.TO_ACT, (box.width - 12, 76))
    assert (cards.width / 7 - 4) * 302 / 960 >= 18


@pytest.mark.parametrize("game", ["stud", "triple-draw"])
def test_the_tables_picture_is_the_same_from_anyones_view(game):
    played = random_deal(Random(1), setup_for([500] * 3, game))
    assert paint_table(scene_of(played, 0)) == paint_table(scene_of(played))
    own = scene_of(played, 0)
    other = replace(own.play.players[1], pieces=played.state.holes[1])
    told = replace(own.play, players=(own.play.players[0], other, own.play.players[2]))
    assert paint_seat(replace(own, play=told)) == paint_seat(own)
