"""The hard player's picture of a deal, held against the real rules."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.games.contract import Move, Setup, Sheet
from bot.games.dominoes.line import Line
from bot.games.options import move_for
from bot.players.dominoes.bit_sets import DOUBLES, ends_of, pieces_in, play_of, plays, set_of
from bot.players.dominoes.deductions import read_clues
from bot.players.dominoes.goat_outcomes import GoatScorer, goat_chance
from bot.players.dominoes.hand_sampling import likely_hands, possible_hands
from bot.players.dominoes.outcomes import PlayoutEnd
from bot.players.dominoes.rule_of_thumb import known_tiles, worth
from bot.players.dominoes.search import play_out
from tests.games.dealing import random_move, tile_hand
from tests.players.goat_deals import dealt_again, new_deal, position, true_hands


def clues_of(played):
    return read_clues(played.view(played.decision.seat))


def test_every_guess_is_a_deal_that_would_have_looked_the_same():
    for seed in range(80):
        played = position(seed)
        seat = played.decision.seat
        for hands in possible_hands(clues_of(played), 2, Random(seed)):
            again = dealt_again(played, hands)
            assert true_hands(again) == hands
            assert again.view(seat) == played.view(seat), seed


def test_the_clues_never_rule_out_the_true_hands():
    for seed in range(200):
        played = position(seed)
        for rack, hand in zip(clues_of(played).hidden, true_hands(played), strict=True):
            assert len(rack.barred) == hand.bit_count()
            assert not rack.is_misdeal(hand), seed
            # The lists are nested, so the hand fits if each has enough tiles for it and the older.
            for older, barred in enumerate(rack.barred):
                assert (hand & ~barred).bit_count() > older, seed


def heads_up(*hands, boneyard="", leader=0, **rules):
    setup = Setup("goat", (0, 0), rules, sheet=Sheet(leader=leader))
    return tile_hand(setup, *hands, boneyard=boneyard)


def lay(played, *plays):
    for tile, end in plays:
        played.play(Move(played.decision.seat, "play", end, (tile,)))
    return played


def guessed(played, seat, tries=300):
    return [hands[seat] for hands in possible_hands(clues_of(played), tries, Random(1))]


def test_a_forced_lead_of_3_3_leaves_1_1_and_2_2_in_the_boneyard():
    played = heads_up("3-3 6-5 6-4 6-2 6-1 5-4 5-2", "3-0 3-1 4-0 5-0 6-0 2-0 1-0", leader=None)
    held = set().union(*map(pieces_in, guessed(lay(played, ("3-3", 0)), 0)))
    assert "4-4" in held
    assert not held & {"1-1", "2-2"}


@pytest.mark.parametrize("rule", [True, False])
def test_a_plain_lead_denies_the_middle_doubles_only_under_lead_double(rule):
    played = heads_up(
        "6-3 6-5 6-4 6-2 6-1 5-4 5-2", "3-0 3-1 4-0 5-0 6-0 2-0 1-0", lead_double=rule
    )
    held = set().union(*map(pieces_in, guessed(lay(played, ("6-3", 0)), 0)))
    assert {"6-6", "0-0"} <= held
    assert ("4-4" in held) is not rule


def test_nobody_is_thought_to_have_been_dealt_five_doubles():
    played = heads_up("1-1 2-2 3-3 4-4 6-5 6-4 5-4", "2-1 3-2 4-3 5-0 6-0 2-0 1-0")
    lay(played, ("1-1", 0), ("2-1", 1), ("2-2", 2), ("3-2", 2), ("3-3", 3))
    assert {(hand & DOUBLES).bit_count() for hand in guessed(played, 0)} == {0, 1}


def test_only_the_tiles_drawn_since_may_bear_a_number_that_a_player_lacked():
    hands = ("6-6 5-1 1-1 1-0 2-1 3-1 4-1", "5-5 5-4 4-4 3-2 2-2 3-0 4-3")
    played = heads_up(*hands, boneyard="6-5 2-0 6-1", draw=True, lead_double=False)
    # The second player draws for a 6 and plays it. Later they draw two for a 1 or a 6.
    lay(played, ("6-6", 0), ("6-5", 6), ("5-1", 5), ("6-1", 6))
    assert not any(set(tile) & set("16") for hand in guessed(played, 1) for tile in pieces_in(hand))

    hands = ("6-6 5-1 1-1 6-0 2-1 3-1 4-1", "5-5 5-4 4-4 3-2 2-2 5-3 4-3")
    played = heads_up(*hands, boneyard="6-5 6-2 1-0", draw=True, lead_double=False)
    lay(played, ("6-6", 0), ("6-5", 6), ("6-0", 6), ("5-5", 5), ("5-1", 5), ("1-0", 1))
    sixes = {sum("6" in tile for tile in pieces_in(hand)) for hand in guessed(played, 1)}
    assert sixes == {0, 1}


def test_every_hand_that_fits_the_clues_is_guessed_about_as_often():
    played = next(
        played
        for played in (position(seed, lead_double=False) for seed in range(500))
        if len(played.state.hands) == 4
        and max(map(len, played.state.hands)) == 3
        and played.view().sheet.leader is not None
        and any(player.knocks for player in played.view().players)
    )
    view, clues = played.view(), clues_of(played)
    deals = [()]
    for seat, player in enumerate(view.players):
        free = [t for t in pieces_in(clues.unseen) if not set(t) & set(map(str, player.knocks))]
        hands = [clues.hand] if seat == clues.seat else map(set_of, combinations(free, player.held))
        deals = [(*deal, hand) for hand in hands for deal in deals if not hand & sum(deal)]
    seen = Counter(possible_hands(clues, 200 * len(deals), Random(1)))
    assert len(deals) > 5
    assert set(seen) == set(deals)
    assert all(140 < times < 260 for times in seen.values())


def test_a_player_who_passed_over_a_double_is_thought_less_likely_to_hold_it():
    played = heads_up(
        "5-4 6-6 6-4 6-2 6-1 4-3 3-2", "5-0 3-1 4-0 4-1 6-0 2-0 1-0", lead_double=False
    )
    lay(played, ("5-4", 0), ("4-1", 4))
    clues, rng, double = clues_of(played), Random(1), set_of(["5-5"])
    possible = possible_hands(clues, 2000, rng)
    likely = likely_hands(clues, played.view().rules, possible, 2000, rng)
    assert likely.total() == 2000
    before = sum(bool(hands[1] & double) for hands in possible)
    assert sum(bool(hands[1] & double) for hands in likely.elements()) < before - 3 * before**0.5


def test_a_playout_goes_as_the_real_deal_does_when_all_follow_instinct():
    for seed in range(50):
        played = position(seed)
        view, clues = played.view(played.decision.seat), clues_of(played)
        two_doubles, option = view.rules["two_doubles"], played.decision.options[0]
        boneyard = [set_of([tile]) for tile in reversed(played.undealt) if view.rules["draw"]]
        first = play_of(view.line, option)
        ending = play_out(clues, clues.lacks, true_hands(played), boneyard, first, two_doubles)
        played.play(move_for(played.decision, option))
        while not played.over:
            now, line = clues_of(played), played.state.line
            legal = {play_of(line, option): option for option in played.decision.options}
            ways = plays(ends_of(line), now.hand & ends_of(line), two_doubles)
            assert sorted(ways) == sorted(legal)
            seen = known_tiles(now.seat, now.hand, now.unplayed, now.lacks, now.partners)
            best = max(ways, key=lambda play, seen=seen: worth(play, *seen))
            played.play(move_for(played.decision, legal[best]))
        last = played.state.last
        assert ending[:3] == (list(true_hands(played)), last.seat, set_of(last.tiles)), seed


def test_a_playout_is_scored_as_the_rules_score_it():
    met = Counter()
    for seed in range(350):
        rng = Random(seed)
        played = new_deal(rng)
        view, sides = played.view(played.decision.seat), len(played.view().sides)
        lead = rng.choice(played.decision.options)
        played.play(move_for(played.decision, lead))
        # Half are scored from before the lead, whose bonus is then still to come.
        view = played.view(view.seat) if seed % 2 else view
        while not played.over:
            played.play(random_move(rng, played.decision))
        last, scored = played.state.last, played.facts[-2]
        first, scorer = play_of(Line(), lead), GoatScorer(view, 0)
        ending = PlayoutEnd(list(true_hands(played)), last.seat, set_of(last.tiles))
        due, result = scorer.charge(first, ending), scorer.result(first, ending)
        charges = {charge.side: charge.points for charge in scored.charges}
        assert due.charges == tuple(map(charges.get, range(sides))), seed
        assert scorer.sheet_after(due) == replace(scored.sheet, leader=scored.sheet.leader % sides)
        assert result.loses == (0 in charges)
        assert result.goat == (0 in scored.goats) if scored.goats else 0 < result.goat < 1
        met.update([scored.ending if charges else "tie", *("goats" for _ in scored.goats)])
        met.update("waits" for charge in scored.charges if not charge.recorded)
        met.update("finish" for charge in scored.charges if charge.finish)
    assert all(met[case] for case in ("out", "fish", "tie", "goats", "waits", "finish")), met


def test_points_on_the_sheet_are_worse_than_points_waiting_and_those_than_none():
    rules = {"target": 100, "rule_13": True}
    sheets = [Sheet((own, 30), (waiting, 0), 0, 0) for own, waiting in ((0, 0), (0, 13), (13, 0))]
    clean, waiting, recorded = (goat_chance(0, sheet, rules) for sheet in sheets)
    assert clean < waiting < recorded < 0.5
