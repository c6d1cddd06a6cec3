"""Records with cents or unknown stacks, through the command line."""

import json

import pytest

from bot.cli import main

FIELDS = {
    "variant": '"NT"',
    "antes": "[0, 0, 0]",
    "blinds_or_straddles": "[0.05, 0.10, 0]",
    "min_bet": "0.10",
    "starting_stacks": "[10, 10.10, 2.5]",
}
WHOLE = {"blinds_or_straddles": "[5, 10, 0]", "min_bet": "10", "starting_stacks": "[99, 99, 99]"}
DEALS = ["d dh p1 2c3d", "d dh p2 2d3c", "d dh p3 2h3h"]
CHOP = ["p3 cc", "p1 f", "p2 cc"]
for cards in ("AsKsQs", "Js", "Ts"):
    CHOP += [f"d db {cards}", "p2 cc", "p3 cc"]


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*actions, words=False, **changes):
        fields = FIELDS | {"actions": json.dumps([*DEALS, *actions])} | changes
        file = tmp_path / "hand.phh"
        file.write_text("".join(f"{name} = {value}\n" for name, value in fields.items()))
        status = main(["replay", str(file)] if words else ["replay", "--json", str(file)])
        printed = capsys.readouterr().out
        return printed if words else json.loads(printed) | {"status": status}

    return run


def test_a_pot_is_split_to_the_cent_and_printed_as_decimals(replay):
    assert replay(*CHOP)["stacks"] == [9.95, 10.13, 2.52]
    told = replay(*CHOP, words=True)
    assert "Player 2 (0.13) and Player 3 (0.12) split the pot of 0.25" in told
    assert "Final stacks: Player 1 9.95, Player 2 10.13, Player 3 2.52." in told


def test_cents_in_one_bet_alone_are_enough(replay):
    stopped = replay("p3 cbr 20.01", **WHOLE)
    assert (stopped["call"], stopped["raise_to"]) == (15.01, [30.02, 99])


def test_a_refusal_gives_its_amounts_as_the_record_does(replay):
    assert replay("p3 cbr 0.19")["error"].endswith(
        "0.19 is too little: the least raise is to 0.20."
        " You can fold, call 0.10 or raise to 0.20–2.50."
    )
    assert replay("p3 cc", "p1 cc", "p2 sm")["action"] == 6
    assert "to fold, call 0.10 or raise to 0.20–2.50." in replay(words=True)


def test_less_than_a_cent_is_refused_and_never_rounded(replay):
    refused = replay("p3 cbr 0.205")
    assert refused["action"] == 4 and "fraction of a cent" in refused["error"]


@pytest.mark.parametrize(
    ("recorded", "status"),
    [("9.95, 10.13, 2.52", 0), ("9.95, 10.125, 2.525", 0), ("9.95, 10.12, 2.53", 1)],
)
def test_with_cents_a_miss_is_a_cent_or_more(replay, recorded, status):
    assert replay(*CHOP, finishing_stacks=f"[{recorded}]")["status"] == status


def test_an_unknown_stack_covers_any_bet_and_is_printed_as_null(replay):
    stacks = {"starting_stacks": "[inf, 10, inf]"}
    stopped = replay("p3 cbr 1000000000000", **stacks)
    assert (stopped["call"], stopped["raise_to"][1]) == (999999999999.95, None)
    assert replay(*CHOP, **stacks)["stacks"] == [None, 10.03, None]
    told = replay(words=True, **stacks)
    assert "Player 1 unknown, Player 2 10.00" in told and "raise to 0.20 or more." in told


@pytest.mark.parametrize(("recorded", "status"), [("inf, 10.03, 7", 0), ("inf, 10, inf", 1)])
def test_only_known_stacks_can_miss(replay, recorded, status):
    fields = {"starting_stacks": "[inf, 10, inf]", "finishing_stacks": f"[{recorded}]"}
    assert replay(*CHOP, **fields)["status"] == status


def test_domino_pokers_largest_bet_counts_in_cents_too(replay):
    deals = json.dumps([f"d dh p{seat} {','.join(['?-?'] * 5)}" for seat in (1, 2, 3)])
    stopped = replay(variant='"_domino-poker"', _rules="{ max_bet = 2 }", actions=deals)
    assert stopped["raise_to"] == [0.1, 2]
