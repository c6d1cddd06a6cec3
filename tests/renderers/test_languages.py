"""No word of the bot's own is cut short in a picture, or runs off the plate that it is on."""

from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from bot.games.catalog import GAMES
from bot.table.player import Player
from bot.text.language import LANGUAGES, speaking
from renderers.common import text
from renderers.families import paint_seat, paint_table
from tests.games.dealing import random_deal, random_move, random_setup
from tests.marks import mostly_long
from tests.renderers.deals import scene_of

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ian", "Jo")


@pytest.fixture
def spoiled(monkeypatch):
    found, shortened, composite = set(), text.shortened, Image.Image.alpha_composite

    def watch_words(words, *how):
        if (kept := shortened(words, *how)) != words:
            found.add(kept)
        return kept

    def watch_edges(canvas, image, corner=(0, 0), *rest):
        if corner[0] < -2 or corner[0] + image.width > canvas.width + 2:
            found.add((image.size, corner, canvas.size))
        return composite(canvas, image, corner, *rest)

    monkeypatch.setattr(text, "shortened", watch_words)
    monkeypatch.setattr(Image.Image, "alpha_composite", watch_edges)
    return found


def paint(played):
    for viewer, painter in ((None, paint_table), (0, paint_seat)):
        scene = scene_of(played, viewer)
        sitters = (replace(s, player=Player(s.player.id, NAMES[s.seat])) for s in scene.sitters)
        painter(replace(scene, sitters=tuple(sitters)))


@pytest.mark.parametrize("code", mostly_long(LANGUAGES, "ru"))
def test_nothing_is_cut_off_in_any_game(code, spoiled):
    with speaking(code):
        for game in GAMES:
            for rng in map(Random, range(3)):
                played = random_deal(rng, random_setup(rng, game))
                while not played.over:
                    if rng.random() < 0.08:
                        paint(played)
                    played.play(random_move(rng, rng.choice(played.status.decisions)))
                paint(played)
    assert spoiled == set()


def test_a_name_that_is_cut_short_is_noticed(spoiled):
    paint_table(scene_of(random_deal(Random(1), random_setup(Random(1), "goat")), name="W" * 32))
    assert spoiled
