import re
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Family
from bot.games.poker import variants
from bot.games.poker.game import Poker
from bot.games.poker.rabbit import hunt
from bot.players import computer
from bot.players.levels import Strategy
from bot.records.families import FORMATS
from bot.records.proof import prove
from bot.records.seal import leaves, seal
from cogs.live.families.wording import WORDINGS
from renderers.families import PAINTERS
from tests.games.dealing import random_deal, random_setup, setup_for
from tests.records.exported import past

_PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"


def played_by_computers(key, seed):
    rng = Random(seed)
    played = random_deal(rng, random_setup(rng, key))
    while not played.over:
        decision = played.status.decisions[0]
        view = played.view(decision.seat)
        played.play(computer.think(view, decision, Strategy("easy"), seed).move)
    return played


def proof_of(facts, deck, seat):
    salts = [f"{position:032x}" for position in range(len(deck))]
    sealed = replace(past(facts, seat), seal=seal(leaves(deck, salts)))
    return prove(sealed, tuple(deck), salts, facts)


def test_the_variant_in_the_docs_plays_with_no_other_change(monkeypatch):
    names = dict(vars(variants))
    exec(re.search(r"```python\n(.*?)```", _PAGE.read_text(encoding="utf-8"), re.DOTALL)[1], names)
    monkeypatch.setitem(GAMES, "big-omaha", Poker(names["BIG_OMAHA"]))
    views = [played_by_computers("big-omaha", seed).view() for seed in range(20)]
    assert sum(any(len(player.shown) == 6 for player in view.players) for view in views) > 5


@pytest.fixture
def two_rivers(monkeypatch):
    """Hold'em with its last two cards dealt together, after one burn."""
    before, flop, _, river = variants.HOLDEM.streets
    variant = replace(
        variants.HOLDEM, key="two-rivers", streets=(before, flop, replace(river, board=2))
    )
    monkeypatch.setitem(GAMES, variant.key, Poker(variant))
    return variant.key


def test_a_variant_with_other_streets_is_proved_to_every_reader(two_rivers):
    for seed in range(20):
        played = played_by_computers(two_rivers, seed)
        for seat in (None, *range(len(played.view().players))):
            assert proof_of(played.facts, played.deck, seat).holds


@pytest.mark.parametrize(
    ("ending", "offsets"),
    [("showdown", (1, 2, 3, 5, 6)), ("rabbit", (1, 2, 3, 5, 6)), ("twice", (1, 2, 3, 5, 6, 8, 9))],
)
def test_its_board_is_held_to_its_own_positions(two_rivers, ending, offsets):
    setup = setup_for((100, 100), two_rivers, rabbit=True, run_twice=True)
    played = random_deal(Random(1), setup).then("c c")
    if ending == "twice":
        played.shove().agree()
    elif ending == "rabbit":
        played.then("10 f").facts += (hunt(played.facts, played.deck),)
    else:
        played.then("c c c c")
    proof = proof_of(played.facts, played.deck, None)
    board = [opening.position for opening in proof.opened if opening.seat is None]
    assert proof.holds and board == [4 + offset for offset in offsets]

    last, moved = board[-1], list(played.deck)
    moved[last], moved[last + 1] = moved[last + 1], moved[last]
    assert not proof_of(played.facts, moved, None).holds


@pytest.mark.parametrize("key", GAMES)
def test_a_hand_that_was_not_dealt_from_its_seats_positions_fails_the_proof(key):
    played = played_by_computers(key, 0)
    first, second, *rest = played.deck
    assert proof_of(played.facts, played.deck, 0).holds
    assert not proof_of(played.facts, [second, first, *rest], 0).holds


@pytest.mark.parametrize("table", [computer.PLAYERS, FORMATS, PAINTERS, WORDINGS])
def test_every_layer_serves_every_family(table):
    assert set(table) == set(get_args(Family)) == {game.family for game in GAMES.values()}
