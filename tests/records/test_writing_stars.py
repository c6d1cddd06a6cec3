import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pokerkit import HandHistory

from bot.games.contract import Post
from bot.games.facts import Shown
from bot.games.pieces import CARDS
from bot.records.poker.write_stars import has_stars_form, stars
from tests.games.dealing import Played, hand, random_deal, setup_for
from tests.games.lockstep import Lockstep
from tests.games.random_hands import random_hand
from tests.records.exported import (
    AWKWARD_NAMES,
    cards_in,
    cards_seen,
    final_stacks,
    one_reading,
    past,
    readers,
    with_shows,
)

pytestmark = pytest.mark.filterwarnings(
    "ignore:There is no reason for this player to fold", "ignore:The field 'time_zone_abbreviation'"
)
PLAIN = {"limit": "no-limit", "hole_cards": "any", "straddle": "off", "antes": "each"}


@pytest.fixture(scope="module")
def hands():
    return [with_shows(random_hand(seed, hole_cards="any"), seed) for seed in range(500)]


def awkward_reading(dealt, seed):
    return one_reading(dealt, seed, Random(seed).sample(AWKWARD_NAMES, len(dealt.setup.stacks)))


def seated(text):
    return re.findall(r"^Seat (\d+): (\S+) \((\d+) in chips\)$", text, re.MULTILINE)


def counted_up(text):
    """Each chair's final stack, by a tracker's arithmetic."""
    stacks = {name: int(chips) for _, name, chips in seated(text)}
    bets, pot = Counter(), 0
    for line in text.splitlines():
        paid = 0
        if found := re.match(r"(\S+): (posts [a-z ]+|calls|bets|raises \d+ to) (\d+)", line):
            name, verb = found[1], found[2]
            paid = int(found[3]) - (bets[name] if "raises" in verb else 0)
            if "raises" in verb:
                assert int(verb.split()[1]) == int(found[3]) - max(bets.values(), default=0)
            bets[name] += 0 if "ante" in verb else paid
            assert line.endswith(" and is all-in") == (paid == stacks[name])
        elif found := re.fullmatch(r"Uncalled bet \((\d+)\) returned to (\S+)", line):
            name, paid = found[2], -int(found[1])
        elif found := re.match(r"(\S+) collected (\d+) from", line):
            stacks[found[1]] += int(found[2])
        elif found := re.match(r"Total pot (\d+)", line):
            assert int(found[1]) == pot
        elif re.match(r"\*\*\* (FLOP|TURN|RIVER)", line):
            bets.clear()
        if paid:
            stacks[name] -= paid
            pot += paid
    return {int(chair) - 1: stacks[name] for chair, name, _ in seated(text)}


def test_the_lines_add_up_to_the_final_stacks_in_every_game_whatever_the_names(hands):
    for seed, dealt in enumerate(hands):
        text = stars([awkward_reading(dealt, seed)])
        wanted = dict(zip(dealt.positions.order, final_stacks(dealt.facts), strict=True))
        assert counted_up(text) == wanted, text


def test_pokerkit_reads_plain_no_limit_hands_to_the_same_stacks():
    counts = Counter()
    for seed in range(250):
        dealt = with_shows(random_hand(seed, ["holdem"], antes_from=[0], **PLAIN), seed)
        if Lockstep(dealt).diverted:
            counts["diverted"] += 1
            continue
        # Its parser takes whatever the second player posts for the big blind.
        if any(post.kind == "post" and post.seat == 1 for post in dealt.setup.posts):
            counts["post beside a dead small blind"] += 1
            continue
        text = stars([awkward_reading(dealt, seed)])
        (history,) = HandHistory.from_pokerstars(text, error_status=True)
        *_, state = history
        stacks = dict(zip((seat - 1 for seat in history.seats), state.stacks, strict=True))
        wanted = dict(zip(dealt.positions.order, final_stacks(dealt.facts), strict=True))
        assert stacks == wanted, text
        counts["read"] += 1
    assert counts["read"] > counts.total() * 3 / 4


def test_an_export_holds_the_cards_that_its_reader_saw_and_no_others(hands):
    for dealt in hands:
        for seat in readers(dealt):
            text = stars([past(dealt.facts, seat)])
            assert cards_in(text) == cards_seen(dealt.facts, seat)


def test_a_showdown_with_a_side_pot_is_written_as_pokerstars_writes_it():
    played = hand([51, 200, 300, 400], "AsAd", "KsKd", "QsQd", "4h5h", board="2c7d9hJc3s", ante=1)
    played.then("30 f 50 c c 149 c")
    assert stars([past(played.facts, 3, names=("Ann", "Bo", "Cy", "Di"))]).strip().split("\n") == [
        "PokerStars Hand #3973110081400000041:  Hold'em No Limit (5/10)"
        " - 2023/11/14 22:13:20 UTC [2023/11/14 17:13:20 ET]",
        "Table 'Homegame 3' 9-max (Play Money) Seat #4 is the button",
        "Seat 1: Ann (51 in chips)",
        "Seat 2: Bo (200 in chips)",
        "Seat 3: Cy (300 in chips)",
        "Seat 4: Di (400 in chips)",
        "Ann: posts the ante 1",
        "Bo: posts the ante 1",
        "Cy: posts the ante 1",
        "Di: posts the ante 1",
        "Ann: posts small blind 5",
        "Bo: posts big blind 10",
        "*** HOLE CARDS ***",
        "Dealt to Di [4h 5h]",
        "Cy: raises 20 to 30",
        "Di: folds",
        "Ann: raises 20 to 50 and is all-in",
        "Bo: calls 40",
        "Cy: calls 20",
        "*** FLOP *** [2c 7d 9h]",
        "Bo: bets 149 and is all-in",
        "Cy: calls 149",
        "*** TURN *** [2c 7d 9h] [Jc]",
        "*** RIVER *** [2c 7d 9h Jc] [3s]",
        "*** SHOW DOWN ***",
        "Ann: shows [As Ad] (Pair of aces, jack kicker)",
        "Bo: shows [Ks Kd] (Pair of kings, jack kicker)",
        "Cy: shows [Qs Qd] (Pair of queens, jack kicker)",
        "Bo collected 298 from side pot",
        "Ann collected 154 from main pot",
        "*** SUMMARY ***",
        "Total pot 452 Main pot 154. Side pot 298. | Rake 0",
        "Board [2c 7d 9h Jc 3s]",
        "Seat 1: Ann (small blind) showed [As Ad] and won (154) with Pair of aces, jack kicker",
        "Seat 2: Bo (big blind) showed [Ks Kd] and won (298) with Pair of kings, jack kicker",
        "Seat 3: Cy showed [Qs Qd] and lost with Pair of queens, jack kicker",
        "Seat 4: Di (button) folded before Flop (didn't bet)",
    ]


def test_a_hand_run_twice_is_written_as_pokerstars_writes_it():
    holes, boards = ("AsAd", "KsKd", "QsQd"), {"board": "2c7d9hJc3s", "second": "Kh 4d"}
    played = hand([50, 200, 200], *holes, run_twice=True, **boards).then("50 c c 150 c").agree()
    lines = stars([past(played.facts, names=("Ann", "Bo", "Cy"))]).strip().split("\n")
    assert lines[lines.index("*** FLOP *** [2c 7d 9h]") + 3 : -2] == [
        "*** FIRST TURN *** [2c 7d 9h] [Jc]",
        "*** FIRST RIVER *** [2c 7d 9h Jc] [3s]",
        "*** SECOND TURN *** [2c 7d 9h] [Kh]",
        "*** SECOND RIVER *** [2c 7d 9h Kh] [4d]",
        "*** FIRST SHOW DOWN ***",
        "Ann: shows [As Ad] (Pair of aces, jack kicker)",
        "Bo: shows [Ks Kd] (Pair of kings, jack kicker)",
        "Cy: shows [Qs Qd] (Pair of queens, jack kicker)",
        "Bo collected 150 from side pot",
        "Ann collected 75 from main pot",
        "*** SECOND SHOW DOWN ***",
        "Ann: shows [As Ad] (Pair of aces, king kicker)",
        "Bo: shows [Ks Kd] (Three of a kind, kings, nine kicker)",
        "Cy: shows [Qs Qd] (Pair of queens, king kicker)",
        "Bo collected 150 from side pot",
        "Bo collected 75 from main pot",
        "*** SUMMARY ***",
        "Total pot 450 Main pot 150. Side pot 300. | Rake 0",
        "Hand was run twice",
        "FIRST Board [2c 7d 9h Jc 3s]",
        "SECOND Board [2c 7d 9h Kh 4d]",
        "Seat 1: Ann (small blind) showed [As Ad] and won (75) with Pair of aces, jack kicker,"
        " and lost with Pair of aces, king kicker",
    ]


def test_hands_run_twice_add_up_to_the_final_stacks():
    for seed in range(200):
        rng = Random(seed)
        stacks = [rng.randint(11, 80) for _ in range(rng.randint(2, 5))]
        played = random_deal(rng, setup_for(stacks, run_twice=True)).shove().agree()
        text = stars([past(played.facts)])
        assert "Hand was run twice" in text
        assert counted_up(text) == dict(enumerate(played.status.stacks)), text


def test_a_pot_won_by_folds_returns_the_uncalled_bet_and_has_no_showdown():
    played = hand([100, 100], "AsAd", "KsKd").then("30 f")
    played.facts += (Shown(0, ("Ad",), by_choice=True),)
    assert stars([past(played.facts, names=("Ann", "Bo"))]).strip().split("\n")[-9:] == [
        "Ann: folds",
        "Uncalled bet (20) returned to Bo",
        "Bo collected 20 from pot",
        "Ann: shows [Ad]",
        "Bo: doesn't show hand",
        "*** SUMMARY ***",
        "Total pot 20 | Rake 0",
        "Seat 1: Ann (big blind) folded before Flop",
        "Seat 2: Bo (button) (small blind) collected (20)",
    ]


def test_a_walk_with_a_dead_small_blind_has_no_pot_and_is_still_written():
    setup = replace(setup_for([100] * 3), posts=(Post(0, "big blind", 10),))
    text = stars([past(Played(setup, CARDS).then("f f").facts)])
    assert "Uncalled bet (10) returned to N0\nN0: doesn't show hand\n" in text
    assert "Total pot 0 | Rake 0" in text


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({"limit": "pot-limit"}, "Hold'em Pot Limit (5/10)"),
        ({"limit": "fixed-limit"}, "Hold'em Limit (10/20)"),
        ({"game": "omaha"}, "Omaha Pot Limit (5/10)"),
    ],
)
def test_the_header_names_the_game_and_its_blinds_or_in_fixed_limit_its_bets(options, title):
    assert f":  {title} - " in stars([past(hand([100, 100], **options).then("f").facts)])


def test_a_hand_that_must_use_both_cards_is_left_out_and_the_rest_stay_apart():
    plain, both = (past(hand([99, 99], hole_cards=use).then("f").facts) for use in ("any", "both"))
    assert has_stars_form(plain)
    assert not has_stars_form(both)
    assert len(list(HandHistory.from_pokerstars(stars([plain, both, plain])))) == 2


def test_names_become_single_words_that_differ_and_open_no_other_kind_of_line():
    names = ("Ann", "ann", "Ann 2", "Bo: folds\nCy", "PokerStars", "🃏", "", "देवी")
    text = stars([past(hand([100] * 8).then("f " * 7).facts, names=names)])
    wanted = ["Ann", "ann_3", "Ann_2", "Bo_folds_Cy", "PokerStars_2", "Player", "Player_2", "देवी"]
    assert [name for _, name, _ in seated(text)] == wanted
