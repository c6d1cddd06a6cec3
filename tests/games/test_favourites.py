"""Running it twice, bomb pots, the 7-2 bounty and rabbit hunting."""

from dataclasses import replace
from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Move
from bot.games.facts import Shown
from bot.games.house_rules import in_force
from bot.games.pieces import CARDS
from bot.games.poker.facts import Awarded, BountyPaid, Hunted, Opened, Voted
from bot.games.poker.rabbit import can_hunt, hunt
from bot.games.poker.typed_bets import typed_wager
from bot.text.phrases import Refusal
from tests.games.dealing import Played, bomb_setup, domino_setup, hand, random_deal, setup_for

BLANKS = "3c 8d 9h Js 4c"
KINGS = "Kh 8s 5d Jc 3d"


def of_kind(played, kind):
    return [fact for fact in played.facts if isinstance(fact, kind)]


def test_the_favourites_are_off_by_default_and_only_for_games_that_they_fit():
    favourites = {
        key: {rule.name: rule.default for rule in game.house_rules if rule.favourite}
        for key, game in GAMES.items()
    }
    off = {"run_twice": False, "odds": False, "rabbit": False, "bomb_pots": "off"}
    off |= {"boards": 1, "bomb_boards": 1, "bomb_game": "same"}
    assert favourites.pop("holdem") == off | {"seven_two": "off"}
    others = "omaha", "irish", "pineapple", "omaha-hi-lo", "five-card-omaha", "short-deck"
    assert [favourites.pop(key) for key in others] == [off] * 6
    assert not any(favourites.values())
    chosen = in_force(GAMES["holdem"].house_rules, {"bomb_pots": 5, "seven_two": 3, "odds": 1})
    assert (chosen["bomb_pots"], chosen["seven_two"], chosen["odds"]) == (5, "off", False)


def test_all_in_the_pot_are_asked_together_and_one_no_ends_the_vote():
    played = hand([100] * 4, run_twice=True).then("100 f c c")
    asked = played.status.decisions
    assert [(d.seat, d.secret, d.on_timeout.verb) for d in asked] == [
        (seat, False, "once") for seat in (0, 1, 2)
    ]
    played.play(Move(2, "twice"))
    assert played.status.decisions == asked[:2]
    assert not of_kind(played, Shown)
    for move in (Move(2, "once"), Move(3, "once")):
        with pytest.raises(Refusal, match="waiting for others"):
            played.play(move)
    with pytest.raises(Refusal, match=r"betting is over\. You can run it twice or once"):
        typed_wager("call", "", asked[0], played.view(0))
    played.play(Move(1, "once"))
    assert played.over and played.view().second is None
    assert of_kind(played, Voted) == [Voted(2, True), Voted(1, False)]
    assert [award.amount for award in of_kind(played, Awarded)] == [300]


def test_each_pot_is_halved_with_its_odd_chip_to_the_first_board():
    holes = "As Ad", "Ks Kd", "Qs Qd"
    played = hand([33, 100, 100], *holes, board=BLANKS, second=KINGS, run_twice=True).shove()
    assert of_kind(played.agree(), Awarded) == [
        Awarded(0, (0, 1, 2), ((0, 50),), 0),
        Awarded(1, (1, 2), ((1, 67),), 0),
        Awarded(0, (0, 1, 2), ((1, 49),), 1),
        Awarded(1, (1, 2), ((1, 67),), 1),
    ]
    assert played.status.stacks == (50, 183, 0)


def test_each_half_is_split_on_its_own_and_the_boards_share_what_was_dealt_before_the_vote():
    played = hand(
        [51, 51], "As Kd", "Ah Kh", board="2h 7h 9c Js 4c", second="3h 5d", run_twice=True
    )
    played.then("c c").shove().agree()
    assert played.view().second == ("2h", "7h", "9c", "3h", "5d")
    assert [a.shares for a in of_kind(played, Awarded)] == [((0, 26), (1, 25)), ((1, 51),)]


def test_a_side_pot_that_one_player_is_left_in_is_not_halved():
    played = hand([100, 100, 20], run_twice=True).then("20 50 c 10 f").agree()
    assert [(a.pot, a.amount) for a in of_kind(played, Awarded)] == [(0, 30), (1, 60), (0, 30)]


def test_nobody_is_asked_on_the_river_or_when_the_deck_would_run_out():
    assert hand([100] * 2, run_twice=True).then("c c c c c c").shove().over
    assert hand([20] * 10, game="omaha", run_twice=True).shove().over
    on_the_flop = hand([20] * 10, game="omaha", run_twice=True).then("c " * 10).shove().agree()
    nine = hand([20] * 9, game="omaha", run_twice=True).shove().agree()
    assert on_the_flop.view().second[-1] == on_the_flop.deck[-1]
    assert nine.view().second[-1] == nine.deck[-1]


def test_the_vote_follows_the_discards():
    played = hand([100] * 10, game="irish", run_twice=True).shove()
    for decision in played.status.decisions:
        assert decision.option("discard")
        played.play(decision.on_timeout)
    assert len(played.status.decisions) == 10 and not of_kind(played, Shown)
    again = [fact.street for fact in of_kind(played.agree(), Opened) if fact.board]
    assert again == ["turn", "river"]


@pytest.mark.parametrize("count", [2, 5])
def test_a_bomb_pot_opens_on_the_flop_left_of_the_button(count):
    played = Played(bomb_setup([200] * count), CARDS)
    view = played.view()
    assert (view.street, view.pot, view.bomb) == ("flop", 20 * count, True)
    assert played.offer() == (0, 0, (10, 180))


def test_a_short_ante_in_a_bomb_pot_wins_only_its_match():
    assert Played(bomb_setup([200, 7, 200]), CARDS).view().pots == (21, 26)


def test_a_bomb_pot_needs_a_flop_and_has_no_blinds():
    for setup, cause in ((setup_for([99] * 2), "no blinds"), (domino_setup([99] * 2), "no flop")):
        with pytest.raises(Refusal, match=cause):
            GAMES[setup.game].begin(replace(setup, bomb=True))


def test_seven_deuce_is_shown_and_paid_by_all_as_far_as_their_stacks_go():
    played = hand([500, 40, 500, 500], "As Ad", "Ks Kd", "Qs Qd", "2h 7h", seven_two=5)
    played.then("f 30 f f")
    assert played.facts[-3:-1] == (
        Shown(3, ("2h", "7h")),
        BountyPaid(3, ((0, 50), (1, 30), (2, 50))),
    )
    assert played.status.stacks == (445, 0, 450, 645)
    assert tuple(player.stack for player in played.view().players) == played.status.stacks


@pytest.mark.parametrize(
    ("rival", "board", "second", "paid"),
    [
        ("As Ad", "7h 7c 3d 9s Jh", "2h 2c 4d 9c Qh", [BountyPaid(0, ((2, 20),))]),
        ("As Ad", "7h 7c 3d 9s Jh", KINGS, []),
        ("As Ad", KINGS, "7h 7c 3s 9s Jh", []),
        ("7d 2s", "7h 7c 3d 9s Jh", "2h 2c 4d 9c Qh", []),
    ],
)
def test_the_bounty_takes_the_whole_main_pot_on_both_boards(rival, board, second, paid):
    rules = {"seven_two": 2, "run_twice": True}
    played = hand([100] * 3, "7s 2d", rival, "4h 5h", board=board, second=second, **rules)
    assert of_kind(played.then("f 100 c").agree(), BountyPaid) == paid


def test_a_side_pot_earns_no_bounty_and_a_hand_that_collects_nothing_is_not_shown():
    holes = "As Ad", "7s 2d", "5s 6d"
    side = hand([20, 100, 100], *holes, board="7h 3d 9s Jh Kc", seven_two=2).shove()
    assert side.status.stacks == (60, 160, 0)
    for played in (hand([99] * 2, "7s 2d", "As Ad"), hand([99] * 2, "7s 3d", "7d 2s", seven_two=2)):
        assert not of_kind(played.then("f"), Shown)


@pytest.mark.parametrize("game", ["holdem", "omaha", "irish", "pineapple"])
@pytest.mark.parametrize("script", ["", "c c c", "c c c c c c"])
def test_the_rabbit_is_what_would_have_come(game, script):
    setup = setup_for([500] * 3, game, rabbit=True)
    folded = random_deal(Random(1), setup).then(script)
    whole = Played(setup, folded.deck)
    while not whole.over:
        decision = whole.status.decisions[0]
        whole.then("c") if decision.option("call") else whole.play(decision.on_timeout)
    while not folded.over:
        assert not can_hunt(folded.view())
        with pytest.raises(Refusal, match="isn't over"):
            hunt(folded.facts, folded.deck)
        decision = folded.status.decisions[0]
        folded.then("f") if decision.option("fold") else folded.play(decision.on_timeout)
    before = folded.view(0)
    assert can_hunt(before)
    folded.facts += (hunt(folded.facts, folded.deck),)
    rest = whole.view().board[len(before.board) :]
    assert folded.facts[-1] == Hunted(rest, positions=tuple(map(folded.deck.index, rest)))
    assert folded.view(0) == replace(before, rabbit=rest)
    for played, cause in (
        (folded, "already"),
        (whole, "whole board"),
        (hand([99] * 2, game=game).then("f"), "was off"),
    ):
        assert not can_hunt(played.view())
        with pytest.raises(Refusal, match=cause):
            hunt(played.facts, played.deck)
