"""What somebody meets who has read nothing, or who hears the messages read aloud."""

import pytest

from tests.cogs.steps.goat import begin_match, play_on
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, said


async def test_the_cards_and_the_turn_are_read_before_the_seal(room):
    await room.start(room.ann, room.bob)
    for message in (room.table, room.dm(room.ann)):
        assert room.read(message).splitlines()[-1].startswith("-# Deck seal")


async def test_the_alt_text_gives_the_board_and_the_turn_but_not_each_seat_again(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=("As Ks", "Ah Kh", "Ad Kd"), board="2c 7d 9h")
    await room.play((cy, "call"), (ann, "call"), (bob, "check"))
    alt = room.read().alt
    assert "2♣ 7♦ 9♥, Pot 30" in alt and "ann to act" in alt
    assert "bob" not in alt and "*" not in alt


async def test_a_lobby_names_each_arrival_once(room):
    await room.seat(room.ann, room.bob)
    assert room.read().count("bob") == 1


async def test_a_table_that_everyone_has_left_can_be_closed_by_anyone(room):
    await room.seat(room.ann, room.bob)
    await room.do(room.ann, "table start")
    assert "Close table" not in buttons(room.table)
    for member in (room.ann, room.bob):
        await room.do(member, "table leave")
    await room.wait(60)
    assert "Everyone has left" in room.read()
    await room.click(room.cy, "Close table")
    await room.click(room.cy, "Yes, close it", room.last_private(room.cy))
    assert (await room.do(room.cy, "table open", game="goat")).opened


async def test_a_tournament_shows_no_stacks_until_it_has_dealt_them(room):
    await room.do(room.ann, "tournament open", seats=6)
    players = [room.ann, room.bob, room.cy, room.member("dee"), room.member("eve")]
    for member in players:
        await room.do(member, "tournament register")
    assert "**bob**" in room.read().splitlines() and room.table.attachments
    assert "`2.` **bob**" in (await room.do(room.bob, "tournament status")).splitlines()


async def test_a_tournaments_status_shows_the_stacks_once_it_has_started(room):
    await begin_tournament(room, room.ann, room.bob)
    assert " bb)" in await room.do(room.bob, "tournament status")


async def test_the_largest_bet_of_a_spread_limit_is_not_called_the_pot(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, game="domino-poker")
    await room.play((ann, "bet", 10))
    assert "Pot 40" in buttons(room.table)
    await room.play((bob, "raise", 40))
    assert "Max 90" in buttons(room.table)


async def test_the_first_to_join_a_match_is_sent_to_the_tables_ready(room):
    await room.seat(room.ann, game="goat")
    answer = room.last_private(room.ann)
    assert "tap **Ready** on the table" in room.read(answer)
    assert list(buttons(answer)) == ["Turn DMs off"]


async def test_a_ready_that_a_friends_arrival_made_stale_offers_the_new_match(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, room.cy, game="goat")
    answer = said(await room.click(bob, "Ready", room.last_private(bob)))
    assert answer.refusal == "stale terms" and "**ann** against **bob** against **cy**" in answer
    await room.click(bob, "Ready", room.last_private(bob))
    assert "Waiting for **ann** and **cy** to tap" in room.read()


async def test_a_full_lobby_does_not_say_that_it_waits_for_players(room, drawn_from):
    await room.seat(room.ann, seats=2)
    assert drawn_from(room.table).banner == "Waiting for players"
    await room.do(room.bob, "table join")
    assert drawn_from(room.table).banner == "Waiting to start"


async def test_a_finished_deal_of_goat_is_nobodys_turn(room):
    members = [room.ann, room.bob]
    await room.seat(*members, game="goat")
    await begin_match(room, members)
    await play_on(room, members, lambda table: table.hand == 2)
    first = room.dms(room.ann)[0]
    assert [b.label for row in first.components for b in row.children] == ["Go to the table"]


async def test_a_tournaments_status_lets_in_whoever_has_not_entered(room):
    await room.do(room.ann, "tournament open")
    await room.do(room.bob, "tournament status")
    status = room.last_private(room.bob)
    assert said(await room.click(room.bob, "Register for 1,000", status)).registered
    assert "Register for" not in await room.do(room.bob, "tournament status")
    assert not room.last_private(room.bob).components


async def test_a_practice_tournament_says_that_it_is_free(room):
    await room.do(room.ann, "tournament open", practice=True)
    assert "**Register** is free" in room.read()


async def test_saved_stakes_say_how_a_table_comes_to_play_them(room):
    blinds = {"small_blind": "25", "big_blind": "50"}
    assert "/stakes default" in await room.do(room.admin, "stakes set", name="big", **blinds)
    assert "New tables will" in await room.do(room.admin, "stakes set", name="Default", **blinds)


async def test_the_closing_message_repeats_none_of_the_last_hands_news(room):
    await room.start(room.ann, room.bob)
    await room.do(room.ann, "table close")
    await room.play((room.bob, "fold"))
    assert room.read().splitlines()[1] == "That was the last hand."


async def test_a_second_timeout_takes_the_place_of_the_first_in_the_news(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.play((bob, "call"))
    await room.wait(100)
    assert room.read().count("ann ran out of time") == 1
    assert "twice, and sits out" in room.read()


async def test_a_computer_is_marked_among_the_partners_on_offer(room):
    await room.seat(room.ann, room.bob, room.cy, game="goat", practice=True)
    await room.do(room.ann, "table addbot")
    await room.click(room.ann, "Partners…")
    assert "With Ada (computer)" in buttons(room.last_private(room.ann))


@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize(("game", "needed"), [("partner-dominoes", "four"), ("all-fives", "two")])
async def test_the_host_of_a_match_is_told_how_many_it_needs(room, game, needed, practice):
    answer = await room.do(room.ann, "table open", game=game, practice=practice)
    assert f"once {needed} are seated" in answer
