"""Exports of the games that PHH has no code for."""

import re
import tomllib
from random import Random

import pytest

from bot.games.dominoes.facts import Laid
from bot.games.dominoes.variants import VARIANTS
from bot.games.facts import Received, Shown
from bot.games.poker.facts import Opened
from bot.records.poker.write_stars import has_stars_form
from bot.records.write_phh import phh
from tests.games.dealing import random_deal, random_move, random_setup
from tests.records.exported import past

OUR_GAMES = ("irish", "pineapple", "domino-poker", *VARIANTS)


def play(key, seed, moves=1000):
    rng = Random(seed)
    played = random_deal(rng, random_setup(rng, key))
    for _ in range(moves):
        if not played.over:
            played.play(random_move(rng, rng.choice(played.status.decisions)))
    return played


def exported(played, reader):
    return tomllib.loads(phh([past(played.facts, reader)]))["1"]


def pieces_in(record):
    words = [word for action in record["actions"] for word in action.split()[2:]]
    text = " ".join([*words, record.get("_boneyard", "")])
    return set(re.findall(r"[2-9TJQKA][cdhs]|\d-\d", text))


def pieces_seen(facts, reader):
    seen = {tile for fact in facts if isinstance(fact, Laid) for tile in fact.tiles}
    for fact in facts:
        if isinstance(fact, Opened | Shown) or (isinstance(fact, Received) and fact.seat == reader):
            seen.update(fact.pieces)
    return seen


@pytest.mark.parametrize(
    ("key", "moves"), [*((key, 1000) for key in OUR_GAMES), *((key, 4) for key in VARIANTS)]
)
def test_an_export_names_just_the_pieces_that_its_reader_saw(key, moves):
    for seed in range(40):
        played = play(key, seed, moves)
        for reader in (None, 0, 1):
            assert pieces_in(exported(played, reader)) == pieces_seen(played.facts, reader)


def test_only_the_readers_own_discards_are_named():
    discards = [
        action.split()
        for seed in range(30)
        for action in exported(play("irish", seed), 0)["actions"]
        if " sd " in action
    ]
    assert {(player == "p1", cards == "????") for player, _, cards in discards} == {
        (True, False),
        (False, True),
    }


def test_the_boneyard_is_what_was_drawn_in_order_and_then_unknown_tiles():
    partly_drawn = 0
    for seed in range(60):
        played = play("goat", seed)
        drawn, left = played.state.drawn, played.undealt
        written = exported(played, None).get("_boneyard", "")
        assert written == ",".join([*drawn, *["?-?"] * len(left)])
        partly_drawn += bool(drawn and left)
    assert partly_drawn


@pytest.mark.parametrize("key", OUR_GAMES)
def test_pokerstars_has_no_form_for_our_own_games(key):
    assert not has_stars_form(past(play(key, 1).facts))
