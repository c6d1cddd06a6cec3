"""Hands of the other variants, as PokerKit, a tracker and a proof's checker get them."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Move
from bot.games.facts import Received
from bot.games.poker.facts import Threw
from bot.records.poker.write_stars import has_stars_form, stars
from bot.records.proof import prove
from bot.records.seal import leaves, seal
from bot.records.write_phh import lone_phh
from tests.cogs.steps.files import check_with_the_docs
from tests.games.dealing import random_deal, setup_for
from tests.games.differential import shared_hand
from tests.games.variant_lockstep import CODES, VariantLockstep
from tests.records.exported import (
    cards_in,
    cards_seen,
    final_stacks,
    one_reading,
    past,
    pokerkit_stacks,
    replay_text,
)


@pytest.mark.parametrize("game", CODES)
def test_pokerkit_replays_an_export_to_the_same_stacks(game):
    """Unless the hand meets a rule on which the two differ."""
    compared = 0
    for seed in range(60):
        hand = shared_hand(seed, game)
        reading = one_reading(hand, seed)
        text = lone_phh(reading)
        assert f'variant = "{CODES[game]}"' in text
        assert cards_in(text.partition("actions")[2].partition("\n]")[0]) == cards_seen(
            hand.facts, reading.seat
        )
        if not VariantLockstep(hand).met:
            assert pokerkit_stacks(text) == final_stacks(hand.facts), seed
            compared += 1
    assert compared > 20


@pytest.mark.parametrize("game", CODES)
def test_a_tracker_can_follow_every_chip_and_sees_only_the_readers_cards(game):
    for seed in range(60):
        hand = shared_hand(seed, game)
        reading = one_reading(hand, seed)
        text, put_in, street = stars([reading]), Counter(), Counter()
        assert cards_in(text) == cards_seen(hand.facts, reading.seat)
        for line in text.splitlines():
            if line.startswith("***") and not re.search("HOLE|DEALING|3rd", line):
                street.clear()
            elif found := re.match(r"(\w+): (.*?) (\d+)( to (\d+))?( and is all-in)?$", line):
                chips = int(found[5]) - street[found[1]] if found[5] else int(found[3])
                put_in[found[1]] += chips
                street[found[1]] += 0 if "ante" in found[2] else chips
            elif found := re.match(r"Uncalled bet \((\d+)\) returned to (\w+)", line):
                put_in[found[2]] -= int(found[1])
            elif found := re.match(r"(\w+) collected (\d+)", line):
                put_in[found[1]] -= int(found[2])
        stacks = zip(reading.names, hand.setup.stacks, strict=True)
        assert [stack - put_in[name] for name, stack in stacks] == final_stacks(hand.facts), seed


def everyone_stays(game, players, seed=0, **rules):
    """And in a draw, throws every card."""
    played = random_deal(Random(seed), setup_for([1000] * players, game, **rules))
    while not played.over:
        decision = played.status.decisions[0]
        if decision.option("discard"):
            played.play(Move(decision.seat, "discard", pieces=decision.options[-1].pieces))
        else:
            played.then("c")
    return played


def test_stud_and_draws_are_written_in_the_words_that_trackers_look_for():
    stud = stars([past(everyone_stays("stud-hi-lo", 2).facts, 0)])
    draw = stars([past(everyone_stays("triple-draw", 2).facts, 0)])
    assert "7 Card Stud Hi/Lo Limit (10/20)" in stud and "is the button" not in stud
    streets = ["3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER", "SHOW DOWN"]
    assert re.findall(r"\*\*\* (.*) \*\*\*", stud) == [*streets, "SUMMARY"]
    assert re.search(r"brings in for 5\n", stud) and "(HI: " in stud
    assert re.search(r"^Dealt to N1 \[\w\w \w\w\] \[\w\w\]$", stud, re.MULTILINE)
    assert "Triple Draw 2-7 Lowball Limit (10/20)" in draw and "*** THIRD DRAW ***" in draw
    assert "N0: discards 5 cards [" in draw and "N1: discards 5 cards\n" in draw
    assert not has_stars_form(past(everyone_stays("holdem", 2, boards=2).facts))


@pytest.mark.parametrize("game", ["badugi", "triple-draw", "single-draw", "five-card-draw"])
def test_a_pack_that_runs_out_gives_nobody_a_live_card_or_one_that_they_just_threw(game):
    for seed in range(20):
        played = everyone_stays(game, GAMES[game].most_seats, seed)
        held, threw = {}, {}
        for fact in played.facts:
            if isinstance(fact, Threw):
                held[fact.seat], threw[fact.seat] = set(), set(fact.pieces)
            elif isinstance(fact, Received):
                assert threw.get(fact.seat, set()).union(*held.values()).isdisjoint(fact.pieces)
                held[fact.seat] = set(fact.pieces)
        assert not played.undealt
        (replayed,) = replay_text(lone_phh(past(played.facts, seed % 6)))
        assert replayed.outcome == played.status


def test_older_discards_are_used_up_before_this_draws():
    played = everyone_stays("triple-draw", 3)
    thrown = [card for fact in played.facts if isinstance(fact, Threw) for card in fact.pieces]
    last = [fact.pieces for fact in played.facts if isinstance(fact, Received)][-3:]
    assert len(set(sum(last, ())) & set(thrown[:30])) == 8
    assert set(sum(last, ())).isdisjoint(thrown[30:])


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [("stud", 8, {}), ("razz", 3, {}), ("badugi", 8, {}), ("omaha-hi-lo", 9, {"boards": 2})],
)
def test_the_script_in_the_docs_checks_the_proof_and_opens_only_what_was_seen(
    tmp_path, game, players, rules
):
    played = everyone_stays(game, players, **rules)
    salts = [f"{position:032x}" for position in range(len(played.deck))]
    sealed = replace(past(played.facts, 1), seal=seal(leaves(played.deck, salts)))
    proof = prove(sealed, tuple(played.deck), salts, played.facts)
    assert proof.holds
    assert {one.piece for one in proof.opened} == cards_seen(played.facts, 1)
    fields = json.loads(proof.as_json())
    assert check_with_the_docs(tmp_path, fields, sealed.seal).returncode == 0
    last = max(fields["opened"], key=lambda one: one["position"])
    assert (last["position"] >= 52) == (game == "badugi")
    last["piece"] = "2c" if last["piece"] != "2c" else "2d"
    assert "a changed card" in check_with_the_docs(tmp_path, fields, sealed.seal).stderr
