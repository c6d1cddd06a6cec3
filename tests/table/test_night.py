"""Where a night of several tables meets the rest of a table's rules."""

from dataclasses import replace

import pytest

from bot.table import commands as c
from bot.table.formats import dealers_choice
from bot.table.formats.state import DealersChoice, MatchTable
from bot.table.player import Player
from bot.text.phrases import Refusal
from tests.groups import HOST, Tables, home


def eight(**options):
    night = Tables(home(**{"phase": "running"} | options))
    night.join(*range(1, 9))
    return night


def two_tables(**options):
    night = eight(**options)
    night.give(0, c.AddTable(1), HOST)
    for table in night.tables.values():
        for seat in (seat for seat in table.seats if table.betting and not seat.stack):
            night.give(table.number, c.Rebuy(), seat.player.id)
    return night


@pytest.mark.parametrize("command", [c.Pause(), c.CallLastHands(5)])
def test_a_planned_night_opens_no_table_while_it_is_paused_or_ending(command):
    night = Tables(home(planned=True, phase="running"))
    night.join(*range(1, 8))
    night.give(0, command, HOST)
    night.join(8)
    assert list(night.tables) == [0]
    night.give(0, c.Resume(), HOST)
    assert list(night.tables) == [1, 2]


def test_a_pause_and_the_last_hands_outlast_a_split():
    night = eight()
    for command in (c.CallLastHands(5), c.Pause(), c.CallSplit("holdem", 1)):
        night.give(0, command, HOST)
    assert [(t.phase, t.format.hands_left) for t in night.tables.values()] == [("paused", 5)] * 2


@pytest.mark.parametrize("freed", [1, 2])
def test_the_first_to_wait_gets_the_first_seat_at_any_table(freed):
    night = two_tables(size=4)
    night.join(9, 10)
    night.give(freed, c.Leave(), night.guests(freed)[0])
    night.join(10, 9)
    assert night.tables[freed].find(9) and not night.tables[freed].find(10)


def test_those_who_wait_outlast_the_closing_of_their_table():
    night = two_tables(size=4)
    night.join(9, 10)
    night.give(1, c.Close(), HOST)
    assert [player.id for player in night.tables[2].waiting] == [9, 10]


def test_no_move_is_promised_from_a_closing_table_and_the_hosts_is_not_taken_back():
    night = two_tables()
    night.deal(1)
    moved, other = night.guests(1)[:2]
    night.give(0, c.MoveMember(Player(moved, "moved")), HOST)
    with pytest.raises(Refusal, match="host is moving you"):
        night.give(1, c.ChangeTable(), moved)
    night.give(1, c.Close(), HOST)
    with pytest.raises(Refusal, match="paid out when this hand ends"):
        night.give(1, c.ChangeTable(), other)


def test_winners_stay_on_holds_at_every_table():
    night = eight(game="goat", size=4, format=MatchTable(winners_stay=True), phase="waiting")
    night.give(0, c.AddTable(1), HOST)
    assert [table.format.winners_stay for table in night.tables.values()] == [True, True]
    night.give(0, c.WinnersStay(False), HOST)
    assert [table.format.winners_stay for table in night.tables.values()] == [False, False]


def test_a_house_rule_reaches_a_table_whose_dealer_has_chosen_a_game_without_it():
    night = two_tables(choice=DealersChoice())
    night.states[2] = night.states[2]._replace(table=replace(night.tables[2], game="domino-poker"))
    night.give(1, c.SetRule("showdown", "muck"), HOST)
    assert [table.rules["showdown"] for table in night.tables.values()] == ["muck", "muck"]


def test_changes_that_are_made_while_a_split_waits_are_kept():
    night = eight()
    night.deal(0)
    for command in (c.AddTable(1), c.SetClock("90s"), c.SetGame("omaha", {})):
        night.give(0, command, HOST)
    night.finish(0)
    night.give(0, c.Due(0, "split"))
    assert [(table.game, table.clock) for table in night.tables.values()] == [("omaha", 90)] * 2


def test_a_pick_while_a_split_waits_does_not_end_dealers_choice():
    night = eight(choice=DealersChoice())
    night.deal(0)
    night.finish(0)
    table = replace(night.tables[0], choice=DealersChoice())
    night.states[0] = night.states[0]._replace(table=table)
    night.give(0, c.AddTable(1), HOST)
    night.give(0, c.PickGame("omaha"), dealers_choice.chooser(table).id)
    night.give(0, c.Due(0, "split"))
    assert [bool(table.choice) for table in night.tables.values()] == [True, True]


def test_nobody_substitutes_at_one_table_while_seated_at_another():
    night = two_tables(game="goat", size=4, format=MatchTable(), phase="waiting")
    for user in [seat.player.id for seat in night.tables[1].seats]:
        night.give(1, c.Ready(night.tables[1].format.terms), user)
    night.give(1, c.SitOut(), night.guests(1)[0])
    with pytest.raises(Refusal, match="seated at table 2"):
        night.give(1, c.Substitute(), night.guests(2)[0])
    lobby = night.give(0, c.Join(), 9).step
    assert {player.id for player in lobby.table.named} >= set(lobby.reply.users)
