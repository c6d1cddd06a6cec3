"""Records of Irish Poker, Crazy Pineapple, Domino Poker and Goat that are partial or wrong."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from bot.cli.replay_output import tell
from bot.records.replay import FiledHand
from tests.records.exported import printed, replay_text

CASES = Path(__file__).with_name("cases")
GOAT = tomllib.loads((CASES / "goat.phhs").read_text(encoding="utf-8"))
PARTNERS, DRAWING = GOAT["1"], GOAT["14"]
IRISH = {
    "variant": "_irish",
    "antes": [0, 0],
    "blinds_or_straddles": [5, 10],
    "min_bet": 10,
    "starting_stacks": [100, 100],
}
ALL_IN = ["d dh p1 KsKh2d3c", "d dh p2 ????????", "p2 cbr 100", "p1 cc", "d db Kd7h5s"]
DOMINO = {"variant": "_domino-poker", "antes": [5, 5], "min_bet": 10, "starting_stacks": [200, 200]}
DOMINO_DEALS = ["d dh p1 2-2,3-3,1-4,1-5,2-6", "d dh p2 ?-?,?-?,?-?,?-?,?-?"]
DOUBLES = ["d dh p1 6-4,6-6,4-4,1-1,2-1,3-1,5-1", "d dh p2 5-5,5-3,2-2,3-2,2-0,3-0,1-0"]
TILES_DUE = {"finished": False, "to_act": []}


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value)


def replay(record, **changes):
    fields = {name: value for name, value in (record | changes).items() if value is not None}
    (replayed,) = replay_text("".join(f"{name} = {toml(v)}\n" for name, v in fields.items()))
    return replayed


def summary(record, **changes):
    return printed(replay(record, **changes))


def told(record, **changes):
    return tell(FiledHand("f", "1", replay(record, **changes)))


def assert_last_action_fails(record, actions, cause, **changes):
    result = summary(record, actions=actions, **changes)
    assert result.get("action") == len(actions), result
    assert result["error"].startswith(f"“{actions[-1][:32]}")
    assert cause in result["error"]


@pytest.mark.parametrize("thrown", ["????", "AsAh", "As??"])
def test_cards_dealt_unknown_may_be_thrown_named_or_not_and_the_rest_shown(thrown):
    actions = [*ALL_IN, "p1 sd 2d3c", f"p2 sd {thrown}", "p2 sm 8c6d", "d db 9c", "d db Jd"]
    assert summary(IRISH, actions=actions)["stacks"] == [0, 200]


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        (["p2 sd Ks4d"], "don't hold K♠"),
        (["p2 sd Kd4d"], "don't hold K♦"),
        (["p1 sd ????"], "must be named"),
        (["p1 sd"], "wrong number"),
        (["p1 sm -"], "until the discards are made"),
        (["p1 f"], "until the discards are made"),
        (["p1 sd 2d3c", "p1 sd KsKh"], "no discard to make"),
        (["p1 sd 2d3c", "p2 sd AsAh", "p2 sm As8c"], "dealt already"),
        (["p1 sd 2d3c", "p2 sd AsAh", "d db 2d"], "dealt already"),
    ],
)
def test_a_bad_discard_or_an_early_show_is_blamed(then, cause):
    assert_last_action_fails(IRISH, ALL_IN + then, cause)


def test_pineapple_deals_three_and_discards_one():
    actions = ["d dh p1 KsKh2d", "d dh p2 8c6dAs", *ALL_IN[2:], "p1 sd 2d", "p2 sd As"]
    pineapple = IRISH | {"variant": "_pineapple"}
    assert summary(pineapple, actions=[*actions, "d db 9c", "d db Jd"])["stacks"] == [0, 200]
    assert_last_action_fails(pineapple, ALL_IN[:1], "3 should be dealt here, not 4")


@pytest.mark.parametrize("idle", [["p1 cc"], ["p1 cbr 20"], ["d db Kd7h5s", "p1 cc"]])
def test_a_sites_idle_move_is_accepted_before_the_discards(idle):
    flop = [] if len(idle) == 2 else ["d db Kd7h5s"]
    actions = [*ALL_IN[:2], "p2 cc", *idle, *flop]
    assert summary(IRISH, starting_stacks=[100, 8], actions=actions)["to_act"] == [1, 2]


@pytest.mark.parametrize(
    ("rules", "least", "raises"),
    [({}, 4, [4, 20]), ({"max_bet": 30}, 10, [10, 30]), ({"limit": "pot-limit"}, 10, [10, 50])],
)
def test_the_largest_domino_bet_is_five_times_the_least_unless_the_rules_say(rules, least, raises):
    assert summary(DOMINO, _rules=rules, min_bet=least, actions=DOMINO_DEALS)["raise_to"] == raises


def test_domino_antes_are_not_reversed_heads_up_and_win_only_their_match():
    actions = [*DOMINO_DEALS, "p1 cc", "p2 cc"]
    assert summary(DOMINO, antes=[3, 5], actions=actions)["stacks"] == [203, 197]
    three = {"antes": [2, 5, 5], "starting_stacks": [200] * 3}
    actions = [*DOMINO_DEALS, "d dh p3 6-6,1-2,1-3,2-4,3-5", "p1 cc", "p2 cc", "p3 cc"]
    assert summary(DOMINO | three, actions=actions)["stacks"] == [204, 195, 201]
    setup = replay(DOMINO, antes=[3, 5], actions=[]).facts[0].setup
    assert [(post.seat, post.amount) for post in setup.posts] == [(0, 3), (1, 5)]


@pytest.mark.parametrize(("show", "won"), [("6-6,5-5,2-1,3-1,4-2", 195), ("", 205)])
def test_unknown_tiles_play_only_if_they_are_shown(show, won):
    actions = [*DOMINO_DEALS, "p1 cc", "p2 cc", f"p2 sm {show}"]
    assert summary(DOMINO, actions=actions)["stacks"] == [won, 400 - won]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("d dh p2 1-1,1-2,1-3,2-4,3-5", "not played with 1-1"),
        ("d dh p2 0-6,1-2,1-3,2-4,3-5", "not played with 6-0"),
        ("d dh p2 4-1,1-2,1-3,2-4,3-5", "4-1 has been dealt already"),
        ("d dh p2 AsKd", "read as a tile"),
        ("d db 1-2", "written like d dh p1 6-4"),
        ("p1 sd 2-2", "not an action"),
    ],
)
def test_a_bad_domino_action_is_blamed(action, cause):
    assert_last_action_fails(DOMINO, [DOMINO_DEALS[0], action], cause)


@pytest.mark.parametrize(
    ("record", "field", "value", "cause"),
    [
        (DOMINO, "_rules", {"max_bet": 9}, "max_bet, 9, is less than min_bet, 10"),
        (DOMINO, "_rules", {"max_bet": 10.555}, "fraction of a cent"),
        (DOMINO, "_rules", {"max_bet": True}, "not a number"),
        (DOMINO, "starting_stacks", [9] * 5, "2 to 4 players"),
        (IRISH, "_rules", {"limit": "fixed-limit"}, "limit can be"),
        (PARTNERS, "_rules", {"target": 101}, "target can be 100, 300 or 500"),
        (PARTNERS, "_rules", {"draw": 1}, "draw can be false or true"),
        (PARTNERS, "_scores", [0, 0, 0, 0], "each of 2 sides, not 4"),
        (PARTNERS, "_waiting", [0, -1], "negative"),
        (PARTNERS, "_carry", "7", "not a number"),
        (PARTNERS, "_leader", 0, "less than 1"),
        (PARTNERS, "_boneyard", "?-?", "4 players leave 0 tiles"),
        (DRAWING, "_leader", 3, "no p3"),
        (DRAWING, "_boneyard", 34, "should be tiles"),
        (DRAWING, "_boneyard", "3-7", "not in this game's set"),
        (DRAWING, "_boneyard", "3-10", "read as a tile"),
        (DRAWING, "_boneyard", "3-4,4-3", "4-3 is there twice"),
    ],
)
def test_a_bad_field_is_named_and_blames_no_action(record, field, value, cause):
    result = summary({"actions": []} | record, **{field: value})
    assert list(result) == ["error"]
    assert field in result["error"]
    assert cause in result["error"]


def test_a_goat_tile_may_be_written_either_way_round():
    turned = [re.sub(r"(\d)-(\d)", r"\2-\1", action) for action in PARTNERS["actions"]]
    assert summary(PARTNERS, actions=turned) == PARTNERS["_expect"]


def test_the_end_may_be_left_out_only_where_it_does_not_matter():
    actions = PARTNERS["actions"]
    assert summary(PARTNERS, actions=[*actions[:5], "p3 play 1-5"])["to_act"] == [4]
    assert_last_action_fails(DRAWING, [*DRAWING["actions"][:5], "p1 play 1-3"], "fits both ends")


@pytest.mark.parametrize(
    ("played", "action", "cause"),
    [
        (0, "d dh p1 0-0,1-1,2-2,3-3,4-4,0-1,0-2", "new deal"),
        (0, "d dh p1 0-2,0-4,0-5,2-5,3-4,3-5,?-?", "must be known"),
        (0, "d dh p1 0-2,0-4", "7 should be dealt here, not 2"),
        (1, "d dh p2 2-0,0-3,1-1,1-2,1-3,2-4,2-6", "2-0 has been dealt already"),
        (1, "p1 play 4-4", "tiles are due"),
        (4, "d dh p5 0-2", "no p5"),
        (4, "d dh p4 0-2", "No tiles are due"),
        (4, "p1 play 4-4", "out of turn: player 2 is to play"),
        (4, "p2 play 0-0", "first lead is forced"),
        (4, "p2 play 1-1 0", "no 0 on 1-1"),
        (4, "p2 cc", "not an action"),
        (4, "p2 play", "tiles are missing"),
        (5, "p3 play ?-?", "don't hold ?-?"),
        (5, "p3 play 2-3 1", "3-2 fits neither end"),
        (5, "p3 play 1-5 5", "5-1 can't join a 5"),
        (5, "p3 play 1-5 7", "can't join a 7"),
        (5, "p3 play 1-5 10", "from 0 to 9"),
        (29, "p4 play 0-6", "deal is over"),
    ],
)
def test_a_bad_goat_action_is_blamed(played, action, cause):
    assert_last_action_fails(PARTNERS, [*PARTNERS["actions"][:played], action], cause)


@pytest.mark.parametrize("pair", ["4-4,6-6", "6-6, 4-4"])
def test_two_doubles_go_down_together_only_under_their_house_rule(pair):
    record = {"variant": "_goat", "_leader": 1, "_rules": {"lead_double": False}}
    actions = [*DOUBLES, "p1 play 6-4", f"p1 play {pair}"]
    assert_last_action_fails(record, actions, "One tile goes down at a time")
    allowed = record["_rules"] | {"two_doubles": True}
    assert "Player 1 makes a fish" in told(record, _rules=allowed, actions=actions)


@pytest.mark.parametrize("boneyard", [None, "", "3-4", "3-4,?-?,1-2"])
def test_a_draw_that_the_boneyard_does_not_name_stops_the_record(boneyard):
    actions = DRAWING["actions"]
    assert summary(DRAWING, _boneyard=boneyard, actions=[*actions[:3], "# end"]) == TILES_DUE
    assert_last_action_fails(DRAWING, actions[:4], "must first draw", _boneyard=boneyard)


@pytest.mark.parametrize("boneyard", ["3-4,1-2", "3-4,1-2,?-?,?-?", ["3-4", "1-2"]])
def test_the_boneyard_is_needed_only_as_far_as_it_is_drawn(boneyard):
    assert summary(DRAWING, _boneyard=boneyard, actions=DRAWING["actions"][:3])["to_act"] == [1]


def test_a_tile_cannot_be_both_dealt_and_in_the_boneyard():
    assert_last_action_fails(DRAWING, DRAWING["actions"][:2], "also in", _boneyard="3-4,2-2")


@pytest.mark.parametrize("dealt", [0, 1, 3])
def test_a_goat_record_may_stop_among_its_deals(dealt):
    actions = PARTNERS["actions"][:dealt]
    assert summary(PARTNERS, _scores=[0, 20], _leader=4, actions=actions) == TILES_DUE


def test_a_goat_deal_is_told_with_its_draws_knocks_and_arithmetic():
    assert "Player 1 draws 4-3.\n  Player 1 draws 2-1.\n  Player 1 plays 2-1 on" in told(DRAWING)
    assert "8 in hand, which waits" in told(DRAWING)
    assert "Player 2 knocks.\n  Player 3 plays 3-2 on the 3." in told(PARTNERS)
    assert "15 in hand + 18 that was waiting = 33" in told(GOAT["3"])
    assert "Carried: 40.\n  Player 3 leads next." in told(GOAT["10"])
    assert "The goat: Ann and Cy." in told(GOAT["13"], players=["Ann", "Bo", "Cy", "Di"])


def test_discards_and_tiles_are_told():
    assert "Player 1 discards 2♦ 3♣." in told(IRISH, actions=[*ALL_IN, "p1 sd 2d3c"])
    text = told(DOMINO, actions=[*DOMINO_DEALS, "p1 cc", "p2 cc"])
    assert "Player 1 wins the pot of 10 with pair, two doubles to 3-3." in text


def test_the_examples_in_the_docs_replay():
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    results = [printed(replay_text(example)[0]) for example in examples]
    assert [result.get("stacks") or result["to_act"] for result in results] == [
        [400, 490, 210],
        [100, 100],
        [225, 175],
        [2],
    ]
