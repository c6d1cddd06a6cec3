"""Domino Poker's hands, limits and pots."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, pairwise

import pytest

from bot.games.poker.tile_ranking import CHART, SET, name_hand, rank
from bot.text.phrases import Refusal
from tests.games import reference_domino as reference
from tests.games.dealing import domino_setup, tile_hand
from tests.games.goat_lockstep import plain

BEST_FIRST = ("6-6 5-5 4-4 2-1 6-3", "3-3 2-2 4-1 5-1 6-2", "6-5 3-1 4-2 5-3 3-2")


@cache
def every_hand():
    return {hand: rank(hand, (), {}) for hand in combinations(SET, 5)}


def row(strength):
    return str(name_hand(strength.best).shortest)


def hand(stacks, **rules):
    return tile_hand(domino_setup(stacks, **rules), *BEST_FIRST[: len(stacks)])


def test_the_set_is_the_double_six_without_the_blanks_and_1_1():
    assert sorted(map(plain, SET)) == reference.TILES


def test_all_15504_hands_fall_into_the_counts_in_the_rules():
    assert len(every_hand()) == 15_504
    assert Counter(map(row, every_hand().values())) == reference.COUNTS


def test_every_hand_takes_the_row_and_the_order_that_the_reference_gives():
    scores = defaultdict(list)
    for tiles, strength in every_hand().items():
        theirs = list(map(plain, tiles))
        assert row(strength) == reference.rank(theirs)[0]
        scores[reference.strength(theirs)].append(strength.score)
    ladder = [scores[step] for step in sorted(scores)]
    assert all(max(low) < min(high) for low, high in pairwise(ladder))


@pytest.mark.parametrize("judge", ["the bot", "the reference"])
def test_no_two_hands_at_one_table_can_tie(judge):
    equals = defaultdict(list)
    for tiles, strength in every_hand().items():
        score = strength.score if judge == "the bot" else reference.strength([*map(plain, tiles)])
        equals[score].append(frozenset(tiles))
    for hands in equals.values():
        all_share_a_tile = frozenset.intersection(*hands)
        assert all_share_a_tile or all(one & other for one, other in combinations(hands, 2))


def test_the_chart_has_a_true_example_of_every_row_with_its_defining_tiles_first():
    assert [str(example.name) for example in CHART] == list(reference.COUNTS)
    for name, tiles, defining in CHART:
        assert len(set(tiles) & set(SET)) == 5
        assert reference.rank(list(map(plain, tiles)))[0] == str(name)
        assert set(rank(tiles, (), {}).best) == set(tiles[:defining])


@pytest.mark.parametrize("players", [2, 3])
def test_betting_opens_left_of_the_dealer_heads_up_too(players):
    assert hand([200] * players).offer() == (0, 0, (10, 50))


def test_a_raise_adds_at_least_the_last_full_one_and_at_most_the_largest_bet():
    played = hand([500] * 3, min_bet=4, max_bet=30).then("4 25")
    assert played.offer() == (2, 25, (46, 55))
    for amount, cause in (("45", "too little"), ("56", "too much")):
        with pytest.raises(Refusal, match=cause):
            played.then(amount)


def test_a_short_all_in_does_not_reopen_the_betting():
    assert hand([200, 30, 200]).then("20 25 c").offer() == (0, 5, None)


def test_a_player_who_checked_may_still_raise():
    assert hand([200] * 3).then("c 10 c").offer() == (0, 10, (20, 60))


def test_there_is_one_round_and_then_everyone_still_in_shows():
    played = hand([200] * 3).then("c 10 f c")
    assert [len(player.shown) for player in played.view().players] == [5, 5, 0]
    assert played.status.stacks == (220, 185, 195)


def test_a_short_ante_wins_only_its_match():
    assert hand([2, 200, 200]).then("c c").status.stacks == (6, 201, 195)


def test_each_all_in_makes_a_side_pot():
    played = hand([15, 35, 200]).then("10 30 c")
    assert [award.shares for award in played.view().awards] == [((0, 45),), ((1, 40),)]
    assert played.status.stacks == (45, 40, 165)


def test_nobody_is_asked_when_the_antes_put_all_but_one_all_in():
    assert hand([3, 200]).status.stacks == (6, 197)
