"""The discards of Irish Poker and Crazy Pineapple."""

import pytest

from bot.games.contract import Move
from bot.games.facts import Shown
from bot.games.pieces import read_cards
from bot.games.poker.facts import Discarded, Opened
from bot.text.phrases import Refusal
from tests.games.dealing import hand

IRISH = ("2d 3c Ks Kh", "8c 6d As Ah", "Qs Qh 4d 4c")
PINEAPPLE = ("2d Ks Kh", "8c 6d As", "Qs Qh 4d")
BOARD = "Kd 7h 5s 9c Jd"

both_games = pytest.mark.parametrize(
    ("game", "holes"), [("irish", IRISH), ("pineapple", PINEAPPLE)]
)


def at_the_discards(game="irish", holes=IRISH, script="c c c c c c", board=BOARD, **rules):
    return hand([100] * len(holes), *holes, board=board, game=game, **rules).then(script)


def throw(played, seat, cards):
    played.play(Move(seat, "discard", pieces=read_cards(cards)))


def time_out(played):
    for decision in played.status.decisions:
        played.play(decision.on_timeout)


@both_games
def test_everyone_still_in_discards_down_to_two_after_the_flops_betting(game, holes):
    played = at_the_discards(game, holes, "c c c 10 f c")
    assert [decision.seat for decision in played.status.decisions] == [0, 2]
    assert len(played.view().board) == 3
    time_out(played)
    assert [played.view().players[seat].held for seat in (0, 2)] == [2, 2]
    assert len(played.view().board) == 4


@both_games
def test_one_discard_leaves_the_others_decisions_as_they_were(game, holes):
    played = at_the_discards(game, holes)
    first, second, third = played.status.decisions
    played.play(second.on_timeout)
    assert played.status.decisions == (first, third)
    time_out(played)
    assert played.decision.id > first.id


def test_a_discard_has_a_different_id_from_the_bet_before_it():
    played = at_the_discards(script="c c c c c")
    check = played.decision
    assert played.then("c").status.decisions[check.seat].id != check.id


def test_a_discard_is_for_good():
    played = at_the_discards()
    throw(played, 0, "2d 3c")
    with pytest.raises(Refusal, match="no discard to make"):
        throw(played, 0, "Ks Kh")


def test_the_table_sees_who_has_discarded_and_not_what():
    one, other = at_the_discards(), at_the_discards()
    throw(one, 0, "2d 3c")
    throw(other, 0, "Ks Kh")
    assert one.view().players[0].action == "discard"
    assert [one.view(seat) == other.view(seat) for seat in (None, 1, 0)] == [True, True, False]


@pytest.mark.parametrize(
    ("game", "holes", "thrown"),
    [
        ("irish", IRISH, ["2d 3c", "8c 6d", "4d 4c"]),
        ("pineapple", PINEAPPLE, ["2d", "6d", "4d"]),
    ],
)
def test_a_timeout_keeps_the_two_that_make_the_best_hand_with_the_flop(game, holes, thrown):
    """The 8 and 6 would make a straight on the turn, which the timeout must not know."""
    decisions = at_the_discards(game, holes).status.decisions
    assert [decision.on_timeout.pieces for decision in decisions] == list(map(read_cards, thrown))


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        (("2d",), "wrong number. You can discard two cards"),
        (("2d", "3c", "Ks"), "wrong number"),
        (("2d", "As"), "You don't hold A♠"),
        (("2d", "2d"), "You don't hold 2♦"),
    ],
)
def test_a_bad_discard_is_refused_with_its_cause(pieces, cause):
    with pytest.raises(Refusal, match=cause):
        at_the_discards().play(Move(0, "discard", pieces=pieces))


@both_games
@pytest.mark.parametrize("script", ["100 c c", "c c c 90 c c"])
def test_all_in_hands_are_turned_up_only_after_every_discard(game, holes, script):
    played = at_the_discards(game, holes, script)
    for decision in played.status.decisions:
        assert not any(player.pieces for player in played.view().players)
        played.play(decision.on_timeout)
    order = [type(fact) for fact in played.facts if isinstance(fact, Opened | Discarded | Shown)]
    assert order == [Opened, *[Discarded] * 3, *[Shown] * 3, Opened, Opened]
    assert [len(player.shown) for player in played.view().players] == [2, 2, 2]


@both_games
def test_nobody_discards_when_the_flop_is_won_by_folds(game, holes):
    played = at_the_discards(game, holes, "c c c 10 f f")
    assert played.status.stacks == (120, 90, 90)


@pytest.mark.parametrize(("rule", "stacks"), [("any", (200, 0)), ("both", (0, 200))])
@pytest.mark.parametrize(
    ("game", "spare"), [("irish", ("3c 4c", "5c 6c")), ("pineapple", ("3c", "5c"))]
)
def test_under_both_one_kept_card_cannot_make_a_flush(game, spare, rule, stacks):
    holes = (f"Ah 2d {spare[0]}", f"Ks Qs {spare[1]}")
    played = at_the_discards(game, holes, "100 c", "Kh 7h 9h Jh 8d", hole_cards=rule)
    throw(played, 0, spare[0])
    throw(played, 1, spare[1])
    assert played.status.stacks == stacks
