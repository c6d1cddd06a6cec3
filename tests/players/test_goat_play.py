"""What the computer plays in Goat, and what it says about it."""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bot.games.contract import Move, Setup, Sheet
from bot.games.dominoes.typed_plays import typed_play
from bot.games.options import move_for
from bot.games.tiles import TILES
from bot.players.dominoes import think
from bot.players.dominoes.deductions import read_clues
from bot.players.dominoes.hand_sampling import possible_hands
from bot.players.levels import LEVELS, Strategy, Style
from tests.games.dealing import random_move, tile_hand
from tests.players.goat_deals import dealt_again, new_deal, position, true_hands

# Played along one arm, these leave 6 and 0 showing, and 6-0 as the only 6 still out.
BEFORE_A_FISH = "6-6, 6-1, 2-1, 6-2 on 2, 6-3, 4-3, 6-4 on 4, 6-5, 5-0"


def thought(played, level="hard", seed=1, **leanings):
    decision = played.decision
    return think(
        played.view(decision.seat), decision, Strategy(level, Style(**leanings)), Random(seed)
    )


def deal(hands, plays, scores=(), **rules):
    """A hand of fewer than seven is filled with the lightest tiles left."""
    spare = [tile for tile in TILES if tile not in " ".join(hands)]
    full = [
        " ".join([hand, *(spare.pop(0) for _ in range(7 - len(hand.split())))]) for hand in hands
    ]
    sheet = Sheet(scores, leader=0)
    played = tile_hand(
        Setup("goat", (0,) * len(hands), {"lead_double": False} | rules, sheet=sheet), *full
    )
    for text in plays.split(", "):
        played.play(typed_play(text, None, played.decision, played.view()))
    return played


def before_a_fish(rest, **rules):
    return deal(
        ("6-6 6-3 5-0", f"6-1 4-3 6-0 {rest}", "2-1 6-4", "6-2 6-5"), BEFORE_A_FISH, **rules
    )


FISH = Move(1, "play", 0, ("6-0",))


def checked(played, level, rng):
    decision, style = played.decision, Style(*(rng.uniform(-1, 1) for _ in range(3)))
    move, why = think(played.view(decision.seat), decision, Strategy(level, style), rng)
    assert move in [move_for(decision, way) for way in decision.options if way.offered]
    assert re.fullmatch(r"[A-Z][^.]+\.", str(why)), why
    assert not re.search(r"\b(0|100)%", str(why)), "An estimate is never a certainty."
    return move


def test_every_play_is_legal_at_every_level_under_any_rules():
    """Each deal is joined at a random turn. Most of the time goes in dealing, not in thinking."""
    for seed in range(2000):
        rng = Random(seed)
        played, level = new_deal(rng), LEVELS[seed % 2 if seed % 67 else 2]
        for _ in range(int(rng.expovariate(1 / 6))):
            if not played.over:
                played.play(random_move(rng, played.decision))
        if not played.over:
            played.play(checked(played, level, rng))


def test_computers_of_any_levels_play_a_deal_to_its_end():
    for seed in range(4):
        rng = Random(seed)
        played = new_deal(rng)
        while not played.over:
            played.play(checked(played, LEVELS[(seed + played.decision.seat) % 3], rng))
        assert played.view().scored


@pytest.mark.parametrize("level", LEVELS)
def test_changing_hidden_tiles_changes_neither_the_play_nor_its_reason(level):
    changed = 0
    for seed in range(5):
        played = position(seed)
        clues = read_clues(played.view(played.decision.seat))
        other = dealt_again(played, possible_hands(clues, 1, Random(seed))[0])
        changed += true_hands(other) != true_hands(played)
        assert thought(other, level, seed) == thought(played, level, seed)
    assert changed > 3


def test_a_seed_gives_the_same_thought_in_another_process():
    script = (
        "from random import Random\n"
        "from bot.players.dominoes import think\n"
        "from bot.players.levels import LEVELS, Strategy\n"
        "from tests.players.goat_deals import position\n"
        "for deal in map(position, range(2)):\n"
        "    for level in LEVELS:\n"
        "        view = deal.view(deal.decision.seat)\n"
        "        print(think(view, deal.decision, Strategy(level), Random(1)))"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "77"},
        text=True,
    )
    here = [str(thought(position(seed), level)) for seed in range(2) for level in LEVELS]
    assert there.splitlines() == here


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_makes_a_fish_with_a_light_hand(level):
    move, why = thought(before_a_fish("0-0 1-0 1-1 2-0"), level)
    assert move == FISH
    assert "makes a fish" in str(why)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_avoids_a_fish_with_a_heavy_hand(level):
    move, why = thought(before_a_fish("5-5 5-4 4-4 5-3"), level)
    assert move != FISH
    assert "fish" in str(why)


@pytest.mark.parametrize(
    ("level", "rest"), [("normal", "4-1 3-3 4-4 3-2"), ("hard", "3-0 2-0 4-1 3-2")]
)
def test_a_bold_player_makes_a_fish_that_a_timid_one_does_not(level, rest):
    played = before_a_fish(rest)
    assert thought(played, level, bold=1).move == FISH
    assert thought(played, level, bold=-1).move != FISH


def test_hard_gambles_on_a_fish_that_would_end_the_match_only_if_the_others_lost_it():
    assert thought(before_a_fish("3-0 2-0 4-1 3-2", scores=(20, 95))).move == FISH
    assert thought(before_a_fish("3-0 2-0 4-1 3-2", scores=(95, 20))).move != FISH


def test_hard_keeps_6_6_to_go_out_with_and_counts_the_bonus():
    hands = ("6-1 2-1 6-3 4-3 6-5 6-6 6-0", "1-1 6-2 3-3 6-4 5-0 4-0 2-2")
    played = deal(hands, "6-1, 1-1, 2-1, 6-2 on 2, 6-3, 3-3, 4-3, 6-4 on 4, 6-5, 5-0")
    move, why = thought(played)
    assert move == Move(0, "play", 0, ("6-0",))
    assert re.fullmatch(
        r"You end this deal about 5\d points better off .* than after 6-6\.", str(why)
    )
    played.play(move)
    played.play(thought(played).move)
    assert [(charge.side, charge.finish) for charge in played.view().scored.charges] == [(1, 50)]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_goes_out_with_two_doubles_at_once(level):
    hands = ("6-1 2-1 6-3 4-3 6-5 6-6 0-0", "1-1 6-2 3-3 6-4 5-0 4-0 2-2")
    plays = "6-1, 1-1, 2-1, 6-2 on 2, 6-3, 3-3, 4-3, 6-4 on 4, 6-5, 5-0"
    move, why = thought(deal(hands, plays, two_doubles=True), level)
    assert move.pieces == ("6-6", "0-0")
    assert "empties your hand" in str(why)


def test_it_plays_to_the_next_players_knock():
    hands = ("5-5 5-1 6-5 5-4 5-3 3-0 6-2", "0-0 1-0 1-1 2-0 2-2 3-1 6-1", "5-2", "2-1")
    played = deal(hands, "5-5, 5-2, 2-1")
    move, why = thought(played)
    assert move == thought(played, "normal").move == Move(0, "play", 1, ("5-1",))
    assert str(why).endswith(", and the next player could not match 5 earlier.")


def test_the_coach_says_when_there_is_no_choice():
    played = deal(("6-6", "6-5 0-0 1-0 1-1 2-0 2-1 2-2"), "6-6")
    assert str(thought(played).why) == "It is the only one of your 7 tiles that you may play."
