"""The computer in the domino games where points are good."""

import re
from collections import Counter
from random import Random

import pytest

from bot.games.contract import Setup, Sheet
from bot.games.options import move_for
from bot.players.dominoes import fives, think
from bot.players.dominoes.bit_sets import ends_of, pieces_in, play_of, set_of
from bot.players.dominoes.deductions import read_clues
from bot.players.dominoes.gain_outcomes import GainScorer
from bot.players.dominoes.hand_sampling import possible_hands
from bot.players.dominoes.outcomes import PlayoutEnd
from bot.players.levels import LEVELS, Strategy
from tests.games.dealing import random_deal, random_move, random_setup
from tests.games.test_dominoes import FIVES, NEW, deal
from tests.games.twin_deals import twins
from tests.players.goat_deals import true_hands
from tests.players.test_goat_play import checked, thought

every_game = pytest.mark.parametrize("game", NEW)


def new_deal(game, seed):
    rng = Random(seed)
    return random_deal(rng, random_setup(rng, game)), rng


@every_game
def test_every_play_is_legal_and_its_reason_has_none_of_goats_words(game):
    for seed in range(45):
        played, rng = new_deal(game, seed)
        while not played.over:
            level = "hard" if rng.random() < 0.03 else LEVELS[seed % 2]
            if level == "hard" or seed < 10:
                assert not re.search("goat|fish", str(thought(played, level).why))
            played.play(checked(played, level, rng))


@every_game
def test_changing_hidden_tiles_changes_neither_the_play_nor_its_reason(game):
    pairs = [pair[:2] for seed in range(14) if not (pair := twins(game, seed))[0].decision.seat]
    assert any(true_hands(one) != true_hands(other) for one, other in pairs)
    for one, other in pairs:
        assert all(thought(one, level) == thought(other, level) for level in LEVELS)


@every_game
def test_the_clues_never_rule_out_the_true_hands_and_guesses_fit_them(game):
    for seed in range(40):
        played = twins(game, seed)[0]
        clues = read_clues(played.view(played.decision.seat))
        for hands in (true_hands(played), *possible_hands(clues, 2, Random(seed))):
            assert [hand.bit_count() for hand in hands] == list(map(len, played.state.hands))
            assert not any(hand & lacks for hand, lacks in zip(hands, clues.lacks, strict=True))
            assert not sum(hands) & ~clues.unplayed


def test_the_quick_plays_of_all_fives_are_the_rules_own():
    for seed in range(80):
        played, rng = new_deal("all-fives", seed)
        arms = None
        while not played.over:
            line, options = played.state.line, played.decision.options
            for piece in played.state.hands[played.decision.seat] if arms else ():
                legal = {play_of(line, one) for one in options if one.pieces == (piece,)}
                assert set(fives.plays(arms, set_of([piece]))) == legal, seed
            option = rng.choice(options)
            arms = play_of(line, option).arms
            played.play(move_for(played.decision, option))


@every_game
def test_a_playout_is_scored_as_the_rules_score_it(game):
    met = Counter()
    for seed in range(250):
        played, rng = new_deal(game, seed)
        scorer, first = GainScorer(played.view(0), 0), None
        while not played.over:
            played.play(random_move(rng, played.decision))
        view, last = played.view(), played.state.last
        scored, hands = view.scored, list(true_hands(played))
        ending = PlayoutEnd(hands, last.seat, set_of(last.tiles), ends_of(view.line), view.made)
        gains = zip(scored.sheet.scores, view.sheet.scores, strict=True)
        assert scorer.gains(ending)[0] == tuple(after - before for after, before in gains), seed
        chance = scorer.result(first, ending).goat
        assert chance == (0 in scored.goats) if scored.goats else 0 < chance < 1
        met.update([scored.ending, bool(scored.goats)])
    assert met["out"] and met["fish"] and met[True] and met[False]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_takes_the_points_that_win_the_match(level):
    played = deal("all-fives", FIVES, "5-5", Sheet((0, 140), leader=0))
    move, why = thought(played, level)
    assert move.pieces == ("5-0",) and "scores 10" in str(why)


def test_normal_outscores_easy_at_all_fives():
    points = Counter()
    for seed in range(120):
        setup, rng = Setup("all-fives", (0, 0), sheet=Sheet(leader=0)), Random(seed)
        played, levels = (
            random_deal(Random(seed // 2), setup),
            ("normal", "easy")[:: 1 - seed % 2 * 2],
        )
        while not played.over:
            seat = played.decision.seat
            played.play(think(played.view(seat), played.decision, Strategy(levels[seat]), rng).move)
        points.update(dict(zip(levels, played.view().scored.sheet.scores, strict=True)))
    assert points["normal"] > 1.1 * points["easy"], points


def test_guesses_at_double_nine_are_even_among_the_hands_that_fit():
    """Only the boneyard can have a double above the one that opened the match."""
    setup = Setup("partner-dominoes", (0,) * 4, {"set": "double-nine"})
    deals = (random_deal(Random(seed), setup) for seed in range(99))
    played = next(one for one in deals if one.decision.on_timeout.pieces == ("7-7",))
    played.play(played.decision.on_timeout)
    clues = read_clues(played.view(played.state.last.seat))
    guesses, partner = possible_hands(clues, 600, Random(1)), (clues.seat + 2) % 4
    held = Counter(tile for hands in guesses for tile in pieces_in(hands[partner]))
    assert set(held) == set(pieces_in(clues.unseen & ~clues.lacks[partner])) - {"9-9", "8-8"}
    assert max(held.values()) < 1.8 * min(held.values())
