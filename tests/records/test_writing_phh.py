import tomllib
from collections import Counter
from dataclasses import replace
from datetime import time

import pytest
from pokerkit import HandHistory

from bot.games.contract import Post
from bot.games.facts import Shown
from bot.games.pieces import CARDS
from bot.records.write_phh import phh
from tests.games.dealing import Played, hand, setup_for
from tests.games.lockstep import Lockstep
from tests.games.random_hands import random_hand
from tests.records.exported import (
    AWKWARD_NAMES,
    cards_in,
    cards_seen,
    final_stacks,
    one_reading,
    past,
    printed,
    readers,
    replay_text,
    with_shows,
)

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")


@pytest.fixture(scope="module")
def hands():
    return [with_shows(random_hand(seed), seed) for seed in range(800)]


def fields(played, **reading):
    while not played.over:
        played.then("f")
    return tomllib.loads(phh([past(played.facts, **reading)]))["1"]


def test_every_readers_export_replays_to_the_same_stacks(hands):
    for dealt in hands[:400]:
        text = phh(past(dealt.facts, seat, dealt.positions) for seat in readers(dealt))
        wanted = {"finished": True, "stacks": final_stacks(dealt.facts)}
        assert [printed(r) for r in replay_text(text)] == [wanted] * len(readers(dealt)), text


def test_the_random_hands_hold_every_kind_of_post_and_dead_blinds(hands):
    kinds = [{post.kind for post in dealt.setup.posts} for dealt in hands[:400]]
    for kind in ("ante", "dead ante", "straddle", "post"):
        assert any(kind in posted and "small blind" in posted for posted in kinds)
        assert any(kind in posted and "small blind" not in posted for posted in kinds)


def test_pokerkit_reaches_the_same_stacks_unless_a_listed_difference_diverts_it(hands):
    counts = Counter()
    for seed, dealt in enumerate(hands):
        text = phh([one_reading(dealt, seed)])
        if '\nvariant = "_' in text:
            continue
        (history,) = HandHistory.loads_all(text)
        if Lockstep(dealt).diverted:
            counts["diverted"] += 1
            continue
        *_, state = history
        assert not state.status, text
        assert state.stacks == history.finishing_stacks == final_stacks(dealt.facts), text
        counts[history.variant] += 1
    assert min(counts[code] for code in ("NT", "FT", "PO")) > 25
    assert counts["diverted"] < counts.total() / 3


def test_an_export_holds_the_cards_that_its_reader_saw_and_no_others(hands):
    for dealt in hands:
        for seat in readers(dealt):
            text = phh([past(dealt.facts, seat)])
            assert cards_in(text) == cards_seen(dealt.facts, seat)


@pytest.mark.parametrize(
    ("options", "variant"),
    [
        ({}, "NT"),
        ({"showdown": "muck", "antes": "big-blind", "pot_limit": "before-call"}, "NT"),
        ({"straddle": "live", "straddlers": [2]}, "NT"),
        ({"straddle": "no-option"}, "NT"),
        ({"limit": "fixed-limit"}, "FT"),
        ({"game": "omaha"}, "PO"),
        ({"straddle": "no-option", "straddlers": [2]}, "_holdem"),
        ({"hole_cards": "both"}, "_holdem"),
        ({"limit": "pot-limit"}, "_holdem"),
        ({"game": "omaha", "limit": "no-limit"}, "_omaha"),
        ({"game": "omaha", "pot_limit": "before-call"}, "_omaha"),
    ],
)
def test_a_published_code_is_used_unless_a_rule_that_it_lacks_bore_on_the_hand(options, variant):
    written = fields(hand([100] * 4, **options))
    assert written["variant"] == variant
    assert ("_rules" in written) == variant.startswith("_")


def test_heads_up_the_blinds_and_antes_are_reversed():
    written = fields(hand([100, 200], antes="big-blind", ante=7))
    assert (written["blinds_or_straddles"], written["antes"]) == ([5, 10], [0, 7])
    assert written["ante_trimming_status"] is False
    assert "_small_blind" not in written


def test_a_dead_small_blind_is_named_and_a_newcomers_post_is_negative():
    posts = (Post(0, "big blind", 10), Post(1, "straddle", 20), Post(3, "post", 10))
    setup = replace(setup_for([100] * 4, blinds=(4, 10), straddle="live"), posts=posts)
    written = fields(Played(setup, CARDS))
    assert (written["blinds_or_straddles"], written["_small_blind"]) == ([10, 20, 0, -10], 4)


def test_hands_turned_up_come_before_the_board_and_a_muck_names_no_cards():
    all_in = fields(hand([50, 50], "AsAd", "KsKd", board="2c7d9hJc3s").then("50 c"))
    assert all_in["actions"][4:7] == ["p2 sm KsKd", "p1 sm AsAd", "d db 2c7d9h"]
    mucked = hand([50, 50], "AsAd", "KsKd", board="2c7d9hJc3s", showdown="muck").then("c " * 8)
    assert fields(mucked)["actions"][-2:] == ["p1 sm AsAd", "p2 sm"]


def test_a_card_shown_after_the_hand_is_a_comment():
    played = hand([50, 50], "AsAd", "KsKd").then("f")
    played.facts += (Shown(1, ("Kd",), by_choice=True),)
    assert fields(played)["actions"][-2:] == ["p2 f", "# p2 shows Kd after the hand"]


def test_a_record_says_which_hand_it_is_and_when_it_was_dealt():
    written = fields(hand([100, 100]))
    assert (written["hand"], written["table"], written["_seal"]) == (41, 3, "0f" * 32)
    when = [written[key] for key in ("year", "month", "day", "time", "time_zone")]
    assert when == [2023, 11, 14, time(22, 13, 20), "UTC"]
    assert (written["seats"], written["seat_count"]) == ([1, 2], 9)


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_comes_back_as_it_was(name):
    assert fields(hand([100, 100]), names=(name, "Bo"))["players"] == [name, "Bo"]


def test_half_a_surrogate_pair_is_replaced_so_that_the_file_can_be_saved():
    assert fields(hand([100, 100]), names=("a\ud83d", "Bo"))["players"][0] == "a\ufffd"
