"""A hand that cannot go on is decided by the cards."""

from dataclasses import replace
from random import Random

import pytest
from pokerkit import HandHistory

from bot.cli.replay_output import tell
from bot.club.collusion.hand_summary import read
from bot.games.contract import Move
from bot.games.poker.facts import Returned
from bot.games.poker.game import CHECK_DOWN
from bot.records.poker.write_stars import stars
from bot.records.proof import prove
from bot.records.replay import FiledHand
from bot.records.seal import leaves, seal
from bot.records.write_phh import phh
from bot.text.phrases import Refusal
from tests.games.dealing import domino_setup, hand, random_deal
from tests.records.exported import past, replay_text

BOARD = "2c 7d 9h Js 3d"


def checked_down(script, holes=("As Ad", "Ks Kd", "Qs Qd"), **rules):
    played = hand([1000] * 3, *holes, board=BOARD, **rules).then(script)
    played.play(CHECK_DOWN)
    return played


def returns(played):
    return [(f.seat, f.amount) for f in played.facts if isinstance(f, Returned)]


def test_a_bet_that_nobody_has_matched_goes_back():
    played = checked_down("c c c 300")
    assert returns(played) == [(0, 300)]
    assert played.status.stacks == (1020, 990, 990)


def test_a_called_bet_stays_and_whoever_has_not_called_it_cannot_win_it():
    played = checked_down("c c c 300 c", ("Qs Qd", "Ks Kd", "As Ad"))
    assert returns(played) == []
    assert played.status.stacks == (690, 1290, 1020)


def test_a_player_who_has_put_nothing_in_wins_only_dead_money():
    played = checked_down("", ("Qs Qd", "Ks Kd", "As Ad"), antes="big-blind")
    assert played.status.stacks == (995, 995, 1010)


def test_with_nothing_put_in_everyone_keeps_their_stack():
    played = random_deal(Random(1), domino_setup([50, 60], ante=0))
    played.play(CHECK_DOWN)
    assert played.status.stacks == (50, 60)


def test_nobody_is_asked_to_run_it_twice_and_no_hand_is_mucked():
    assert checked_down("c", run_twice=True).over
    river = checked_down("c c c " * 3, showdown="muck")
    assert all(player.shown for player in river.view().players)


def test_a_player_cannot_check_a_hand_down():
    with pytest.raises(Refusal, match="Only the house"):
        hand([100, 100]).play(Move(1, "check down"))


def test_the_record_replays_here_and_other_readers_get_no_chance_to_misread_it():
    played = checked_down("c c c 300 c")
    text = phh([past(played.facts, 0)])
    (replayed,) = replay_text(text)
    assert replayed.outcome == played.status
    assert "checked down" in tell(FiledHand("a", "1", replayed))
    with pytest.raises((KeyError, ValueError)):
        list(HandHistory.loads(text.removeprefix("[1]\n")))
    assert stars([past(played.facts, 0)]) == ""


def test_a_record_cannot_bet_after_the_hand_is_checked_down():
    text = phh([past(checked_down("c c c").facts, 0)])
    (replayed,) = replay_text(text.replace('"d checkdown",', '"d checkdown", "p1 cc",'))
    assert "betting is over" in str(replayed.outcome.cause)


def test_the_deal_verifies():
    played = checked_down("c")
    salts = [f"{n:032x}" for n in range(52)]
    proof = prove(past(played.facts, 0), tuple(played.deck), salts, played.facts)
    assert len(proof.opened) == 11
    assert replace(proof, seal=seal(leaves(played.deck, salts))).holds


@pytest.mark.parametrize("script", ["f c c c", "f 500 c 100"])
def test_the_collusion_scan_blames_no_player_for_the_end_of_the_betting(script):
    played = checked_down(script, ("5s 4h", "Ks Kd", "As Ad"))
    assert {action.act for actions in read(played.facts).actions for action in actions} == {"paid"}
