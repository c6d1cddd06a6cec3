"""The house favourites in exports, replays and proofs."""

import tomllib
from dataclasses import replace

import pytest
from pokerkit import HandHistory

from bot.cli.replay_output import tell
from bot.games.facts import Secret
from bot.games.pieces import CARDS
from bot.games.poker.rabbit import hunt
from bot.records import seal
from bot.records.poker.write_stars import has_stars_form
from bot.records.proof import prove
from bot.records.replay import FiledHand
from bot.records.write_phh import phh
from tests.games.dealing import Played, bomb_setup, hand
from tests.records.exported import past, replay_text

ALL_ON = {"run_twice": True, "odds": True, "rabbit": True, "bomb_pots": 5, "seven_two": 5}
HOLES, BOARD = ("As Ad", "Ks Kd", "7s 2d"), "3c 8d 9h Js 4c"


def run_twice(script="f", second="Kh 8s 5d Jc 3d"):
    played = hand([100] * 3, *HOLES, board=BOARD, second=second, run_twice=True)
    return played.then(script).shove().agree()


def hunted(script="30 f f", **rules):
    played = hand([100] * 3, *HOLES, board=BOARD, rabbit=True, **rules).then(script)
    played.facts += (hunt(played.facts, played.deck),)
    return played


def bombed():
    return Played(bomb_setup([100] * 2, "omaha"), CARDS).then("10 f")


def exported(played):
    return phh([past(played.facts)])


@pytest.mark.parametrize(
    ("make", "for_trackers", "told"),
    [
        (run_twice, True, "N1 wins 100 of the pot on the second board with three of a kind"),
        (bombed, False, "Pot-limit Omaha, bomb pot."),
        (lambda: hunted(seven_two=5), False, "7-2 bounty of 100 from N0 (50) and N1 (50)."),
        (hunted, True, "Rabbit hunt: 3♣ 8♦ 9♥ J♠ 4♣ would have come."),
    ],
)
def test_a_spectators_export_replays_to_the_same_facts(make, for_trackers, told):
    played = make()
    (replayed,) = replay_text(exported(played))
    public = [[f for f in p.facts[1:] if not isinstance(f, Secret)] for p in (played, replayed)]
    assert public[0] == public[1]
    assert replayed.facts[0].setup.bomb == played.facts[0].setup.bomb
    assert told in tell(FiledHand("file", "1", replayed))
    assert has_stars_form(past(played.facts)) == for_trackers


def test_a_favourite_that_did_not_bear_on_a_hand_leaves_its_record_plain():
    plain, keen = (hand([100] * 3, *HOLES, **rules).then("f f") for rules in ({}, ALL_ON))
    assert exported(plain) == exported(keen)
    rules = tomllib.loads(exported(hand([100] * 2, game="irish").then("f")))["1"]["_rules"]
    assert not set(rules) & set(ALL_ON)
    (history,) = HandHistory.loads_all(exported(hunted()))
    assert tuple(list(history)[-1].stacks) == hunted().status.stacks


@pytest.mark.parametrize(
    ("make", "old", "new", "cause"),
    [
        (run_twice, ", run_twice = true", "", "Nobody is being asked"),
        (run_twice, '"p2 twice",', "", "until the vote"),
        (run_twice, "p2 twice", "p3 twice", "waiting for others"),
        (run_twice, "p2 twice", "p2 once", "The hand is over"),
        (run_twice, "Kh8s5d", "Kh8s3c", "3♣ has been dealt already"),
        (run_twice, "venue", '_rabbit = "2c"\nvenue', "ended before the river"),
        (hunted, "3c8d9hJs4c", "3c8d", "_rabbit: 5 should be dealt here, not 2"),
        (hunted, "3c8d9hJs4c", "hare", "can't be read as cards"),
        (hunted, '"3c8d9hJs4c"', "7", "_rabbit should be cards"),
        (bombed, "straddles = [0, 0]", "straddles = [0, 10]", "no blinds"),
        (bombed, "_bomb = true", "_bomb = 1", "true or false"),
    ],
)
def test_a_bad_record_is_told_its_fault(make, old, new, cause):
    text = exported(make())
    assert old in text
    (replayed,) = replay_text(text.replace(old, new))
    assert cause in str(replayed.outcome.cause)


@pytest.mark.parametrize(
    ("make", "offsets"),
    [
        (run_twice, (9, 10, 11, 13, 15)),
        (lambda: run_twice("f c c", "Kh 8s"), (9, 11)),
        (lambda: run_twice("f c c c c", "Kh"), (9,)),
        (lambda: hunted("f c c 10 f"), ()),
    ],
)
def test_a_proof_holds_a_second_board_and_a_rabbit_to_their_places(make, offsets):
    played, salts = make(), [f"{n:032x}" for n in range(52)]

    def proof(deck):
        sealed = replace(past(played.facts), seal=seal.seal(seal.leaves(deck, salts)))
        return prove(sealed, deck, salts, sealed.facts)

    board = [opening.position for opening in proof(played.deck).opened if opening.seat is None]
    assert board == [6 + offset for offset in (1, 2, 3, 5, 7, *offsets)]
    assert proof(played.deck).holds
    last, unburned = board[-1], list(played.deck)
    unburned[last - 1], unburned[last] = unburned[last], unburned[last - 1]
    assert not proof(unburned).holds
