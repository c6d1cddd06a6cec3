"""A substitute may crowd a table during a match, and only until that match ends."""

import pytest

from bot.table import commands as c
from bot.table.formats.state import MatchTable
from tests.groups import HOST, Tables, home


def over_a_limit(night):
    night.give(0, c.HoldToLimits({3: -1}, ()))


def abandoned(night):
    for user in (1, 2, 3, 4):
        night.give(0, c.AbandonMatch(), user)


def ready(night):
    for seat in night.tables[0].seats:
        night.give(0, c.Ready(night.tables[0].format.terms), seat.player.id)


@pytest.mark.parametrize("game", ["goat", "partner-dominoes", "draw-dominoes", "all-fives"])
@pytest.mark.parametrize("end", [over_a_limit, abandoned])
def test_a_substitute_gives_way_when_the_match_ends_before_its_first_deal(game, end):
    night = Tables(home(game, size=4, format=MatchTable()))
    night.join(1, 2, 3, 4)
    night.give(0, c.SetRule("wager", "100"), HOST)
    ready(night)
    night.give(0, c.Leave(), 2)
    night.give(0, c.Substitute(), 5)
    night.join(2)
    assert len(night.tables[0].seats) == 5

    end(night)
    assert [seat.player.id for seat in night.tables[0].seats] == [1, 3, 4, 2]
    ready(night)
    night.deal(0)
    assert len(night.states[0].hand.deal.players) == 4
