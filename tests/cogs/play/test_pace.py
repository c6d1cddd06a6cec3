import pytest

from tests.cogs.steps.database import query, traces
from tests.cogs.steps.poker import DRY, fold_a_hand, plan, play_by_dm
from tests.room import buttons, form_values, said

HOUR = 3600


async def choose(room, member, changes):
    return await room.fill(member, await room.more(member, "My seat…"), changes)


async def test_a_move_decided_in_advance_is_private_and_survives_a_restart(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, board=DRY)
    await play_by_dm(room, ann, cy)
    before = room.read()
    await room.click(ann, "Will call 5", room.dm(ann))
    await plan(room, bob, "Check/fold")
    assert "✓ Will call 5" in buttons(room.dm(ann)) and room.read() == before
    assert "✓" not in "".join(buttons(room.dm(cy)))
    await room.restart()
    await room.play((cy, "call"))
    assert room.read().street == "flop" and room.to_act == "ann"

    await room.play((ann, "check"))
    assert room.to_act == "bob", "A plan is used once."


async def test_a_copy_of_the_database_does_not_show_which_move_was_decided_in_advance(room):
    await room.start(room.ann, room.bob, room.cy, board=DRY)
    await plan(room, room.ann, "Call any")
    await plan(room, room.bob, "Check/fold")
    assert traces(room, "call any", "check/fold") == []
    lengths = "SELECT DISTINCT length(value) FROM (SELECT json_extract(value, '$.premove.kind')"
    lengths += " AS value FROM tables, json_each(state, '$.seats')) WHERE value IS NOT NULL"
    assert len(query(room, lengths)) == 1
    await room.restart()
    await room.play((room.cy, "raise", 40))
    assert room.read().street == "flop" and room.read().pot == 90


async def test_a_plan_lapses_with_its_price_and_never_outlives_its_street(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, board=DRY)
    await play_by_dm(room, ann, bob)
    will_call, call_any = buttons(room.dm(ann))["Will call 5"], buttons(room.dm(bob))["Call any"]
    await plan(room, ann, "Will call 5")
    await plan(room, bob, "Call any")
    await room.play((cy, "raise", 40))
    assert room.to_act == "ann"
    assert said(await room.press(ann, will_call)).refusal == "stale price"
    await plan(room, cy, "Call any")
    await room.play((ann, "call"))
    assert room.read().pot == 120

    await plan(room, bob, "Check/fold")
    await room.play((ann, "bet", 50))
    assert room.read().folded and room.to_act == "cy"
    assert "round of betting is over" in said(await room.press(bob, call_any))
    await plan(room, ann, "Call any")
    await room.click(ann, "✓ Call any", room.panel(ann))
    await room.play((cy, "raise", 200))
    assert room.to_act == "ann"


async def test_the_time_bank_gives_a_second_clock_and_refills_slowly(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    assert "More time" not in buttons(room.table)
    await room.wait(16)
    ping = room.posts[-1]
    assert said(await room.click(ann, "More time", ping)).refusal == "out of turn"
    assert "45 seconds more" in said(await room.click(bob, "More time", ping))
    assert "already had" in said(await room.click(bob, "More time", ping))
    await room.wait(70)
    assert not room.read().timed_out
    await room.wait(5)
    assert "bob" in room.read(room.hand(1)).timed_out

    offered = []
    for _ in range(15):
        if room.to_act == "bob":
            await room.click(bob, "More…")
            offered.append("More time" in buttons(room.last_private(bob)))
        await fold_a_hand(room, ann, bob)
    assert offered == [False] * 6 + [True]


async def test_an_automatic_top_up_follows_a_loss_and_stops_at_a_limit(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(bob, "account limit", amount="1400")
    assert "Auto top-up is on" in await choose(room, bob, {"Auto top-up": True})
    await room.play((bob, "raise", 300), (ann, "allin"), (bob, "fold"))
    assert await room.chips(bob) == [(8700, 1000)]
    await room.play((ann, "raise", 400), (bob, "call"), (bob, "check"), (ann, "bet", 10))
    await room.play((bob, "fold"))
    assert await room.chips(bob) == [(8600, 700)]
    await room.play((bob, "fold"))
    assert form_values(await room.more(bob, "My seat…"))["Auto top-up"] is False


async def test_a_player_can_stay_until_the_big_blind_reaches_them(room):
    ann, bob, cy, dee = players = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(*players)
    await room.do(dee, "table leave", at_big_blind=True)
    await choose(room, cy, {"When the big blind reaches me": "Sit out"})
    assert not room.read().sitting_out
    await fold_a_hand(room, *players)
    assert room.read().sitting_out and await room.chips(dee) == [(10_000, 0)]
    assert await room.chips(cy) == [(9000, 1000)]
    await room.do(ann, "table leave", at_big_blind=True)
    await room.do(ann, "table back")
    for _ in range(2):
        await fold_a_hand(room, ann, bob)
    assert (await room.chips(ann))[0][1]


async def test_a_free_seat_is_held_for_the_waiting_list_in_turn(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.seat(ann, bob, seats=2)
    assert (await room.do(cy, "table join")).place_in_line == 1
    assert said(await room.click(dee, "Join")).place_in_line == 2
    assert "Waiting for a seat: cy and dee" in room.read()
    await room.restart()
    await room.do(bob, "table leave")
    assert room.read(room.posts[-1]).startswith(f"<@{cy.id}>, a seat is free")
    assert (await room.do(bob, "table join")).place_in_line == 3
    assert "off the waiting list" in await room.do(bob, "table leave")
    await room.wait(121)
    assert "cy didn't take the seat" in room.read()
    assert said(await room.click(dee, "Join", room.posts[-1])).seated
    assert len(room.posts) == 1 and await room.chips(cy) == [(10_000, 0)]


async def test_the_waiting_list_is_drawn_into_a_split(room):
    players = [room.member(f"p{number}") for number in range(6)]
    await room.seat(*players[:4], game="goat")
    for late in players[4:]:
        assert "/table split" in await room.do(late, "table join")
    await players[0].slash(room.channel, "table split", game="goat")
    assert [room.read(thread.last_message).seats_taken for thread in room.channel.threads] == [3, 3]


async def test_the_last_hands_are_counted_down_and_the_table_closes(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    assert (await room.do(bob, "table close", hands=2)).refusal == "not the host"
    await room.more(ann, "Host…", "Last 5 hands")
    await room.do(ann, "table resume")
    assert room.read().hands_left is None
    await room.do(ann, "table close", hands=2)
    for left in (2, 1, None):
        assert (room.read().hands_left, room.read().last_hand) == (left, left is None)
        await room.restart()
        await fold_a_hand(room, ann, bob)
    assert room.read().closed and "3 hands" in room.read()


@pytest.mark.long
async def test_a_slow_game_tells_each_turn_by_dm_and_keeps_its_clock_across_restarts(room):
    ann, bob = room.ann, room.bob
    room.close_dms(ann)
    await room.start(ann, bob, rules={"Clock": "12 hours"}, board=DRY)
    (told,) = room.dms(bob)
    assert "**Your turn**" in room.read(told) and not told.flags.silent
    for _ in range(2):
        await room.wait(5 * HOUR)
        await room.restart()
    assert [dm.id for dm in room.dms(bob)] == [told.id] and len(room.posts) == 1
    await room.click(bob, "Call 5", room.dm(bob))
    await room.wait(61)
    assert room.read(room.posts[-1]).startswith(f"<@{ann.id}>"), "Closed DMs get a ping."

    await room.wait(11 * HOUR)
    await room.gateway("shard_disconnect")
    await room.wait(9 * HOUR)
    await room.gateway("shard_resumed")
    await room.wait(HOUR - 300)
    assert not room.read().timed_out
    await room.restart()
    await room.wait(900)
    assert "ann" in room.read().timed_out

    await room.play((ann, "check"))
    (again,) = room.dms(bob)
    assert again.id != told.id and room.read(again).street == "flop" and not again.flags.silent


async def test_one_card_can_be_shown_by_its_own_button(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("As Kd", "7c 2d"))
    await room.do(ann, "table pause")
    await room.play((bob, "fold"))
    await room.click(ann, "Show everyone")
    question = room.last_private(ann)
    assert "Kd" not in buttons(question)["Only K♦"].custom_id
    await room.click(ann, "Only K♦", question)
    assert "K♦" in room.read() and "As" not in room.read().pieces


async def test_a_slow_game_says_how_long_a_seat_is_really_kept(room):
    ann, bob = room.ann, room.bob
    await room.start(
        ann, bob, holes=("Ah Ad", "5h 4d"), board="2c 7d 9h Js 3d", rules={"Clock": "12 hours"}
    )
    await room.all_in(bob, ann)
    assert "kept 24 hours" in room.read(room.dm(bob))


async def test_a_player_is_told_when_auto_top_up_turns_itself_off(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("Ah Ad", "5h 4d"), board="2c 7d 9h Js 3d")
    await room.do(bob, "account limit", amount="1000")
    await choose(room, bob, {"Auto top-up": True})
    await room.play((bob, "raise", 300), (ann, "allin"), (bob, "fold"))
    assert await room.chips(bob) == [(9000, 700)]
    assert "Auto top-up is now off" in room.read(room.dm(bob))
