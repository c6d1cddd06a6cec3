"""Every part of a charge at Goat is given its reason, and the plays fit across a phone."""

import re
from types import SimpleNamespace

import pytest

from bot.games.contract import Option, Sheet
from bot.games.dominoes.charges import score
from bot.games.dominoes.facts import Laid
from bot.games.dominoes.house_rules import GOAT
from bot.games.dominoes.line import Line
from bot.games.dominoes.view import DominoPlayer, DominoView
from bot.games.house_rules import in_force
from bot.table.player import Player
from cogs.live.families.dominoes import move_rows, result_lines

PLAYERS = [Player(at, name) for at, name in enumerate(("Ann", "Bob", "Cy", "Dee"), 1)]


def told(*left, led="3-3", last="4-3", scores=None, waiting=None, carry=0, **rules):
    """Ann lays the last tile, and these hands are left."""
    hands, rules = [tuple(hand.split()) for hand in left], in_force(GOAT, rules)
    blank = (0,) * (2 if len(hands) == 4 else len(hands))
    sheet, laid = Sheet(scores or blank, waiting or blank, carry), Laid(0, (last,), None)
    scored = score(hands, led, laid, sheet, rules)
    players = tuple(DominoPlayer(len(hand), hand, hand) for hand in hands)
    view = DominoView("goat", rules, None, players, sheet, 0, Line(), laid, scored=scored)
    lines = result_lines(SimpleNamespace(play=view, players=PLAYERS))
    return re.sub("[*`]", "", "\n".join(lines))


def test_of_two_equal_hands_it_says_why_one_pays_the_bonuses():
    assert told("", "2-0", "1-1", led="0-0", last="6-6").splitlines() == [
        "Ann goes out with 6-6 and wins the deal.",
        "Bob is charged 77: 2 for the tiles that they still hold, 25 because 0-0 was the first tile"
        " and 50 because 6-6 was the last tile.",
        "Cy is charged 2 for the tiles that they still hold. That is under 13, so it waits off"
        " the score until they are charged 13 or more at once.",
        "Their hands are equal, so Bob takes the extra 75 for being next to play after Ann.",
        "Score (low is good): Ann 0 · Bob 77 · Cy 0 (2 waiting)",
    ]


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        (lambda: told("", "2-0", "5-4", last="6-6"), "Cy takes the extra 50 for holding more."),
        (lambda: told("", "6-6", "0-0", "2-1"), "Bob holds only 6-6, which counts 50 by itself."),
        (lambda: told("", "6-6", "0-0", "2-1"), "Bob & Dee are charged 53 for the tiles"),
        (lambda: told("", "6-5", carry=30), "and 30 carried over from a tied fish."),
        (lambda: told("", "6-5 2-1", waiting=(5, 9)), "The 9 that was waiting now counts too."),
        (lambda: told("", "6-5", waiting=(5, 9)), "Ann did not lose, so the 5 that was waiting"),
        (lambda: told("6-5", "2-1", full_fish=False), "3 for everyone else's (since they made"),
        (lambda: told("2-0", "1-1", led="6-6", carry=7), "extra 61: 4 for all the tiles left, 50"),
        (lambda: told("", "6-5", scores=(0, 95)), "Bob is the goat, with the highest score past"),
    ],
)
def test_each_part_of_a_charge_has_its_reason(result, reason):
    assert reason in result()


def test_a_partner_whose_tile_is_not_counted_is_not_said_to_count():
    assert "0-0" not in told("", "6-5", "0-0", "2-1")


def test_the_most_plays_that_there_can_be_leave_a_row_for_the_other_buttons():
    plain = [Option("play", 6, 6, (f"6-{number}",)) for number in range(10)]
    both = [Option("play", end, end, ("5-4",)) for end in (5, 4)]
    hand = SimpleNamespace(number=1, play=SimpleNamespace(seat=0))
    for place in range(11):
        options = [*plain[:place], *both, *plain[place:], Option("play", pieces=("5-5", "4-4"))]
        rows = move_rows(1, hand, SimpleNamespace(seat=0, id=0, options=options))
        assert len(rows) <= 5 and sum(map(len, rows)) == 13 and max(map(len, rows)) <= 4
