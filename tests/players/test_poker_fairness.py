"""Whatever the game, level and house rules: legal, blind to hidden cards, and repeatable."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from bot.games.contract import Move
from bot.games.facts import Received
from bot.games.poker.facts import Acted, Opened, Threw, Voted
from bot.players.poker import think
from tests.games.dealing import Played
from tests.marks import mostly_long
from tests.players.poker_hands import POKER, transcript, turns

HANDS = 2000


@pytest.mark.parametrize("game", mostly_long(POKER, "holdem"))
def test_every_move_is_offered_and_explained_and_a_free_check_is_never_folded(game):
    verbs = Counter()
    for seed in range(HANDS):
        for _, decision, _, (move, why) in turns(game, seed):
            assert decision.option(move.verb).offered, seed
            assert move.verb != "fold" or decision.option("call"), seed
            assert re.fullmatch(r"[A-Z][^.]*\.", str(why)) and "you" in str(why).lower(), why
            verbs[move.verb] += 1
    wanted = {"fold", "check", "call", "bet", "raise"}
    wanted |= set() if game == "domino-poker" else {"twice", "once"}
    wanted |= {"discard"} if game in ("irish", "pineapple") else set()
    assert set(verbs) == wanted


def with_other_hidden_cards(played, seat, rng):
    """The same moves, with all that this seat has not seen shuffled among itself."""
    own = [f.pieces for f in played.facts if isinstance(f, Received) and f.seat == seat]
    seen = set().union(*own, *(f.pieces for f in played.facts if isinstance(f, Opened)))
    hidden = [piece for piece in played.deck if piece not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    twin = Played(played.facts[0].setup, [swap.get(piece, piece) for piece in played.deck])
    for fact in played.facts:
        match fact:
            case Acted(who, verb, added, total):
                twin.play(Move(who, verb, total if verb in ("bet", "raise") else added))
            case Threw(who, pieces):
                twin.play(Move(who, "discard", pieces=tuple(swap.get(p, p) for p in pieces)))
            case Voted(who, twice):
                twin.play(Move(who, "twice" if twice else "once"))
    return twin


@pytest.mark.parametrize("game", POKER)
def test_hidden_cards_never_change_a_decision_or_its_sentence(game):
    changed = 0
    for seed in range(1001, 1019):
        for played, decision, strategy, thought in turns(game, seed):
            twin = with_other_hidden_cards(played, decision.seat, Random(seed))
            view = twin.view(decision.seat)
            assert think(view, twin.status.decisions[0], strategy, Random(seed)) == thought
            changed += twin.state.holes != played.state.holes
    assert changed > 10


def test_a_seed_gives_the_same_thoughts_in_another_process_whatever_it_thought_before():
    hashing = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-m", "tests.players.poker_hands"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hashing},
        capture_output=True,
        text=True,
        check=True,
    )
    here = sorted(transcript(range(12)))
    assert len(here) > 60
    assert other.stdout.strip() == ascii(here)
