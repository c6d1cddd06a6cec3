"""What a host would check, watching the computers play."""

import re
from collections import Counter
from random import Random

import pytest

from bot.games.contract import Move
from bot.players.levels import LEVELS, Strategy, Style
from bot.players.poker.situation import BettingSpot
from tests.games.dealing import domino_setup, hand, random_deal, setup_for, tile_hand
from tests.players.poker_hands import HARD, advice

DEEP = [1000, 1000]
TIMID = Style(-1, -1, -1)


def verbs(played, strategy=HARD, seeds=8):
    return Counter(advice(played, strategy, seed).move.verb for seed in range(seeds))


def six_handed(cards, seat, stack=1000, **rules):
    """Everyone before the seat has folded."""
    others = iter(("2c 3d", "2d 3h", "2h 3s", "4c 8d", "4d 8h"))
    holes = [cards if place == seat else next(others) for place in range(6)]
    return hand([stack] * 6, *holes, **rules).then("f " * (seat - 2))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("seats", "betting"), [(2, "30 90 1000"), (3, "1000 c"), (10, "1000" + " c" * 8)]
)
def test_aces_are_never_folded_before_the_flop(level, seats, betting):
    holes = [f"{rank}c {rank}d" for rank in "23456789TJ"[:seats]]
    holes[0 if seats == 2 else 1] = "As Ah"
    played = hand([1000] * seats, *holes).then(betting)
    assert played.view(played.decision.seat).players[played.decision.seat].pieces == ("As", "Ah")
    assert verbs(played, Strategy(level, TIMID), 2) == {"call": 2}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "holes", "board"),
    [
        ("holdem", ("2c 2d", "Ah 3h", "4c 4d"), "Kh 9h 6h Jc 8d"),
        ("holdem", ("2c 2d", "3h 5s", "4c 4d"), "As Kh Qd Jc Ts"),
        ("omaha", ("2c 2d 3c 3d", "Ah 3h 5s 5c", "4c 4d 7s 7c"), "Kh 9h 6h Jc 8d"),
    ],
)
def test_the_nuts_are_never_folded(level, game, holes, board):
    played = hand([1000] * 3, *holes, board=board, game=game, limit="no-limit")
    played.then("c " * 9 + "990")
    assert verbs(played, Strategy(level, TIMID), 2) == {"call": 2}


def test_a_hand_that_is_raised_on_the_button_is_folded_under_the_gun():
    assert advice(six_handed("Kd 9s", seat=5)).move == Move(5, "raise", 25)
    assert advice(six_handed("Kd 9s", seat=2)).move == Move(2, "fold")


def test_a_short_stack_goes_all_in_or_folds():
    assert advice(six_handed("Ad 7s", seat=5, stack=90)).move == Move(5, "raise", 90)
    assert advice(six_handed("9d 5s", seat=5, stack=90)).move == Move(5, "fold")


def test_seven_deuce_is_raised_only_for_the_bounty():
    assert advice(six_handed("7d 2s", seat=4)).move.verb == "fold"
    move, why = advice(six_handed("7d 2s", seat=4, seven_two=5))
    assert move.verb == "raise" and "5 big blinds" in str(why)


def test_the_same_hand_has_less_against_a_player_who_has_bet_all_the_way():
    def chance(betting):
        played = hand(DEEP, "9s 8s", "Ac Kd", board="Kh 9d 4c 2s Jd").then(betting)
        return int(re.search(r"chance is about (\d+)%", str(advice(played).why))[1])

    assert chance("25 c c 35 c c 80 c c 180") + 20 < chance("c c c c c c c 12")


def test_a_draw_calls_a_small_bet_and_folds_to_a_huge_one():
    def facing(bet):
        return hand(DEEP, "Ks Kd", "6h 5h", board="Kh 9h 2c Js").then(f"50 c c c {bet}")

    assert "fold" not in verbs(facing(15))
    assert verbs(facing(400)) == {"fold": 8}


@pytest.mark.parametrize(("stack", "needed"), [(1000, "25%"), (30, "17%")])
def test_the_sentence_gives_the_price_of_the_pot_that_can_be_won(stack, needed):
    # 20 each before the flop. Short, 10 is called for a pot of 60, and the rest is returned.
    played = hand([1000, stack], "Ks Kd", "7c 3d", board="Kh Qh Jh").then("20 c 20")
    assert str(advice(played).why).startswith(f"To call you need to win {needed} of the time, and ")


def test_a_short_all_in_is_a_rival_for_the_main_pot_alone():
    played = hand([400, 400, 30], "2c 2d", "9s 8d", "Ac Ad").then("30 400")
    spot = BettingSpot(played.view(1), played.decision)
    assert spot.pots == [(90, [0, 2]), (740, [0])]
    assert str(advice(played).why).startswith("To call you need to win 47%")


def test_the_river_is_bet_with_the_best_hands_and_sometimes_the_worst_but_not_those_between():
    def checked_to(cards):
        played = hand(DEEP, "2c 2d", cards, board="Kh Td 7c 4s Qs").then("25 c c 30 c c c c")
        return verbs(played, seeds=20)

    assert checked_to("Ks Kd") == {"bet": 20}
    assert checked_to("4h 3h") == {"check": 20}
    assert 4 <= checked_to("6h 5h")["bet"] <= 16


def test_domino_poker_has_bluffs():
    played = tile_hand(domino_setup(DEEP), "6-6 5-5 2-1 3-1 4-1", "2-2 6-5 4-3 5-1 6-2").then("c")
    thoughts = [advice(played, seed=seed) for seed in range(30)]
    bluffs = [str(why) for move, why in thoughts if move.verb == "bet"]
    assert 3 <= len(bluffs) <= 22 and all("bluff" in why for why in bluffs)


def test_bets_are_round_numbers():
    for raised in (23, 37, 118):
        played = hand([9000] * 2, "2c 2d", "Ks Kd", board="Kh 7d 2s").then(f"{raised} c c")
        move = advice(played).move
        assert move.verb == "bet" and move.amount % (10 if move.amount > 100 else 5) == 0


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("game", "holes", "board", "thrown"),
    [
        ("irish", ("9s 9d Ac Kc", "2h 3h 4h 5h"), "9h 6d 2c", {"Ac", "Kc"}),
        # The clock would keep the pair in these, as it is the better hand for now.
        ("irish", ("Ah Kh 2c 2d", "3s 4s 5s 6s"), "Qh Jh 7c", {"2c", "2d"}),
        ("pineapple", ("Qh Jh 3c", "2s 4s 5s"), "Th 9h 3d", {"3c"}),
    ],
)
def test_the_discard_keeps_the_most_equity(level, game, holes, board, thrown):
    played = hand(DEEP, *holes, board=board, game=game).then("30 c 40 c")
    assert set(advice(played, Strategy(level)).move.pieces) == thrown


def test_the_discard_names_the_cards_to_keep():
    played = hand(DEEP, "Th Td 4c 3s", "2h 3h 4h 5h", board="Ts 8d 2c", game="irish")
    assert "% if you keep 10♥ 10♦, and " in str(advice(played.then("c c c c")).why)


def test_only_the_boldest_run_it_once():
    played = hand(DEEP, "As Ah", "Ks Kh", run_twice=True).shove()
    assert advice(played).move.verb == "twice" and "2,000" in str(advice(played).why)
    assert advice(played, Strategy("hard", Style(bold=1))).move.verb == "once"


@pytest.mark.parametrize("level", LEVELS)
def test_loose_players_enter_more_pots_and_bold_ones_raise_more(level):
    deals = [random_deal(Random(n), setup_for([1000] * 6)).then("f f c") for n in range(150)]

    def count(style):
        return Counter(advice(played, Strategy(level, style)).move.verb for played in deals)

    assert count(Style(loose=1))["fold"] + 15 < count(Style(loose=-1))["fold"]
    assert count(Style(bold=1))["raise"] > count(Style(bold=-1))["raise"]


@pytest.mark.parametrize("level", LEVELS)
def test_sly_players_bluff_more(level):
    played = tile_hand(domino_setup(DEEP), "6-6 5-5 2-1 3-1 4-1", "2-2 6-5 4-3 5-1 6-2").then("c")
    sly, plain = (verbs(played, Strategy(level, Style(sly=sly)), 50)["bet"] for sly in (1, -1))
    assert sly > plain
