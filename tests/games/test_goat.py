"""What a Goat player may ask for, and what they are told when they may not."""

import pytest

from bot.games.contract import Move, Setup, Sheet
from bot.games.dominoes.typed_plays import play_for, typed_play
from bot.text.phrases import Refusal
from tests.games.dealing import tile_hand

HANDS = ("6-4 6-6 4-4 1-1 2-1 3-1 5-1", "6-5 5-4 2-2 3-2 2-0 3-0 1-0")


def deal(*plays, hands=HANDS, leader=0, **rules):
    setup = Setup("goat", (0, 0), {"lead_double": False} | rules, sheet=Sheet(leader=leader))
    played = tile_hand(setup, *hands)
    for text in plays:
        say(played, text)
    return played


def say(played, text, end=None):
    decision = played.decision
    played.play(typed_play(text, end, decision, played.view(decision.seat)))


def test_the_end_is_asked_for_only_when_the_tile_fits_two_different_ones():
    played = deal("6-6", "6-5", "5-1", "1-0")
    assert play_for(played.decision, ("6-4",), None) == Move(0, "play", 6, ("6-4",))
    played = deal("4-4", "5-4", "6-4")
    with pytest.raises(Refusal, match=r"fits both ends\. Say which it joins: 6 or 5"):
        say(played, "6-5")
    say(played, "5:6 on 5")
    assert played.view().line.ends == (6, 6)


def test_the_end_is_not_asked_for_with_the_last_tile_but_either_may_be_named():
    plays = ("1-1", "2-1", "2-2", "3-2", "3-3", "4-3", "4-0")
    hands = ("1-1 2-1 3-2 4-3 5-0 6-5 6-1", "0-0 2-0 3-0 4-0 4-2 2-2 3-3")
    played = deal(*plays, "5-0", "6-5", hands=hands, leader=None)
    ways = played.decision.options
    assert [(way.least, way.offered) for way in ways] == [(6, True), (1, False)]
    assert play_for(played.decision, ("6-1",), None).amount == 6
    say(played, "6-1", "1")
    assert played.view().scored.ending == "out"


@pytest.mark.parametrize(
    ("plays", "typed", "rules", "cause"),
    [
        ((), "6-5", {}, "You don't hold 6-5. You can play 6-6, 6-4"),
        ((), "6-4", {"lead_double": True}, "must lead one. You can play 6-6, 4-4 or 1-1"),
        ((), "6-6", {"leader": None}, "first lead is forced, .* You can play 1-1"),
        ((), "6-6 4-4", {"two_doubles": True}, "One tile goes down at a time"),
        (("6-4",), "3-2", {}, "3-2 fits neither end: the ends are 6 and 4"),
        (("6-4",), "6-5 on 4", {}, "6-5 can't join a 4"),
        (("6-4",), "6-5 on 7", {}, "can't join a 7"),
        (("6-4",), "6-5 on left", {}, "named by the number that it shows"),
        (("6-4",), "6-5 5-4", {"two_doubles": True}, "only as a double on each end"),
        (("6-4",), "six", {}, "can't read “six”.* You can play 6-5 or 5-4"),
    ],
)
def test_a_refused_play_names_its_cause_and_keeps_the_turn(plays, typed, rules, cause):
    played = deal(*plays, **rules)
    before = played.decision
    with pytest.raises(Refusal, match=cause):
        say(played, typed)
    assert played.decision == before


def test_a_knock_shows_everyone_the_numbers_that_the_player_lacks():
    hands = ("6-4 6-6 4-4 1-1 2-1 3-1 5-1", "5-5 5-3 2-2 3-2 2-0 3-0 1-0")
    played = deal("6-4", hands=hands)
    assert [player.knocks for player in played.view().players] == [(), (4, 6)]


@pytest.mark.parametrize("allowed", [True, False])
def test_two_doubles_go_down_together_only_under_their_house_rule(allowed):
    hands = ("6-4 6-6 4-4 1-1 2-1 3-1 5-1", "5-5 5-3 2-2 3-2 2-0 3-0 1-0")
    options = deal("6-4", hands=hands, two_doubles=allowed).decision.options
    assert (("6-6", "4-4") in [option.pieces for option in options]) == allowed
