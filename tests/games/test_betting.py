import pytest

from bot.games.contract import Move
from bot.games.facts import Shown
from bot.games.poker.facts import Mucked, Returned
from bot.text.phrases import Refusal
from tests.games.dealing import hand

DRY = "2c 7d 9h Js 3d"


def test_the_player_left_of_the_big_blind_opens_and_the_big_blind_has_the_option():
    played = hand([100] * 3)
    assert played.offer() == (2, 10, (20, 100))
    assert played.then("c c").offer() == (1, 0, (20, 100))
    assert played.then("c").offer() == (0, 0, (10, 90))


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after_it():
    played = hand([100, 100])
    assert played.offer() == (1, 5, (20, 100))
    assert played.then("c c").offer() == (0, 0, (10, 90))


def test_a_raise_adds_at_least_the_largest_bet_or_raise_of_the_street():
    played = hand([1000] * 3).then("c c c 10 50")
    assert played.offer() == (2, 50, (90, 990))
    with pytest.raises(Refusal, match="89 is too little: the least raise is to 90"):
        played.then("89")


def test_over_an_opening_all_in_of_7_the_least_raise_is_to_17():
    assert hand([17, 500, 500]).then("c c c 7").offer() == (1, 7, (17, 490))


def test_a_short_all_in_does_not_reopen_the_betting_even_after_a_check():
    played = hand([500, 17, 500]).then("c c c c 7 c")
    assert played.offer() == (0, 7, None)
    with pytest.raises(Refusal, match="does not reopen"):
        played.then("30")


def test_short_all_ins_add_up_to_reopen_it():
    played = hand([1000, 25, 1000, 30, 1000]).then("c c c c c 10 15 c 20 c")
    assert played.offer() == (0, 10, (30, 990))
    assert played.then("c").offer() == (2, 5, None)


def test_a_short_big_blind_does_not_lower_the_price():
    assert hand([100, 4, 100]).offer() == (2, 10, (20, 100))


def test_the_last_player_with_chips_matches_only_the_largest_all_in():
    assert hand([100, 8, 100]).then("f").offer() == (0, 3, None)
    assert hand([100, 4, 100]).then("f").over


def test_the_pot_limit_counts_the_call_or_not_as_the_house_says():
    standard = hand([1000] * 4, limit="pot-limit")
    assert standard.offer()[2] == (20, 35)
    assert standard.then("35").offer()[2] == (60, 120)
    before_call = hand([1000] * 4, limit="pot-limit", pot_limit="before-call")
    assert before_call.offer()[2] == (20, 25)
    assert before_call.then("25").offer()[2] == (40, 65)


def test_short_blinds_count_in_full_for_the_pot_limit_before_the_flop_only():
    played = hand([1000, 4, 1000, 1000], limit="pot-limit")
    assert played.offer()[2] == (20, 35)
    assert played.then("c c c").offer()[2] == (10, 34)


def test_fixed_limit_doubles_on_the_turn_and_caps_at_four_raises():
    played = hand([1000] * 3, limit="fixed-limit").then("20 30 40")
    assert played.offer()[2] == (50, 50)
    assert played.then("50").offer()[2] is None
    assert played.then("c c").offer()[2] == (10, 10)
    assert played.then("c c c").offer()[2] == (20, 20)


def test_fixed_limit_has_no_cap_when_the_street_began_heads_up():
    assert hand([1000] * 2, limit="fixed-limit").then("20 30 40 50 60").offer()[2] == (70, 70)


@pytest.mark.parametrize(("stack", "raises"), [(24, None), (25, (25, 25))])
def test_in_fixed_limit_half_a_bet_reopens_the_betting(stack, raises):
    played = hand([1000, stack, 1000], limit="fixed-limit").then(f"c c c 10 {stack - 10} c")
    assert played.offer()[2] == raises


def test_an_uncalled_bet_goes_back():
    played = hand([200, 200]).then("200 f")
    assert Returned(1, 190) in played.facts
    assert played.status.stacks == (190, 210)


def test_each_side_pot_goes_to_the_best_hand_that_paid_into_it():
    played = hand([50, 100, 200, 200], "As Ah", "Ks Kh", "Qs Qh", "4s 4h", board=DRY)
    played.then("200 c c c")
    assert played.view().pots == (200, 150, 200)
    assert played.status.stacks == (200, 150, 200, 0)


def test_a_short_ante_wins_only_its_match():
    played = hand([100, 100, 2], "Ks Kh", "Qs Qh", "As Ah", board=DRY, ante=5).then(
        "c c c c c c c c"
    )
    assert played.status.stacks == (111, 85, 6)


def test_a_big_blind_ante_comes_after_the_blind_and_is_dead_money():
    played = hand([100, 14, 3], "Ks Kh", "Qs Qh", "As Ah", board=DRY, antes="big-blind").then("c c")
    assert played.status.stacks == (104, 0, 13)


def test_odd_chips_go_one_each_from_the_buttons_left():
    played = hand([100] * 4, "2c 3c", "2d 3d", "2h 3h", "4c 5d", board="As Ks Qs Js Ts", ante=1)
    played.then("c f c c" + " c" * 9)
    assert played.status.stacks == (101, 100, 100, 99)


def test_the_last_aggressor_on_the_river_shows_first():
    played = hand([100] * 3).then("c c c c c c c c c c 10 c c")
    assert [fact.seat for fact in played.facts if isinstance(fact, Shown)] == [1, 2, 0]


def test_with_no_river_bet_the_first_seat_left_of_the_button_shows_first():
    played = hand([100] * 3).then("c c c c c c c 10 c c c c c")
    assert [fact.seat for fact in played.facts if isinstance(fact, Shown)] == [0, 1, 2]


def test_under_muck_a_beaten_hand_stays_unseen():
    played = hand([100] * 3, "Ks Kh", "Qs Qh", "As Ah", board=DRY, showdown="muck").then("c " * 12)
    assert Mucked(1) in played.facts
    assert [player.pieces for player in played.view().players] == [("Ks", "Kh"), (), ("As", "Ah")]


def test_with_someone_all_in_every_hand_is_turned_up_even_under_muck():
    played = hand([100, 100], "As Ah", "Qs Qh", board=DRY, showdown="muck").then("c c c c c c 90 c")
    assert all(player.shown for player in played.view().players)


def test_a_pot_won_by_folds_shows_nothing():
    assert not any(player.pieces for player in hand([100] * 3).then("f f").view().players)


def test_a_timeout_checks_if_that_is_free_and_else_folds():
    played = hand([100, 100])
    assert played.decision.on_timeout == Move(1, "fold")
    assert played.then("c").decision.on_timeout == Move(0, "check")


def test_folding_when_a_check_is_free_is_legal_but_not_offered():
    played = hand([100, 100]).then("c")
    assert not played.decision.option("fold").offered
    assert played.then("f").status.stacks == (90, 110)


def test_straddles_double_from_the_big_blinds_left_and_stop_at_the_first_who_does_not():
    played = hand([1000] * 6, straddle="live", straddlers=[0, 1, 2, 3, 5])
    assert [player.bet for player in played.view().players] == [5, 10, 20, 40, 0, 0]
    assert played.offer() == (4, 40, (80, 1000))


def test_a_no_option_straddler_may_raise_after_even_a_short_all_in():
    played = hand([1000, 1000, 1000, 25], straddle="no-option", straddlers=[2]).then("25 c c")
    assert played.offer() == (2, 5, (45, 1000))
