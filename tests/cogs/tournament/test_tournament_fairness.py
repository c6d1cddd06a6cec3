"""No way of ending, pausing or leaving a tournament pays whoever is losing."""

import pytest

from tests.cogs.steps.club import delete
from tests.cogs.steps.database import NAMES, traces
from tests.cogs.steps.poker import DRY, crowd, plan
from tests.cogs.steps.tables import finish_hand
from tests.cogs.steps.tournament import begin_tournament, cancel
from tests.room import buttons, said


async def test_an_admin_who_is_in_it_has_one_voice_and_one_who_is_not_is_logged(room):
    admin, bob, cy = room.admin, room.bob, room.cy
    other = room.member("dee", roles=[room.guild.roles["admins"]])
    await begin_tournament(room, bob, admin, cy, holes=("Ah Ad", "5h 4d", "Kh Kd"))
    await room.play((cy, "fold"))
    await room.all_in(bob, admin)
    assert "To cancel, bob and cy must" in await cancel(room, admin)
    assert "To cancel, cy must" in await cancel(room, bob)
    await room.play((next(one for one in (bob, cy) if one.name == room.to_act), "fold"))
    # The hand has ended since bob agreed. The admin is out with nothing, and loses nothing by it.
    assert "To cancel, bob must" in await cancel(room, cy)
    assert "everyone is refunded" in await cancel(room, other)
    assert "**dee** cancelled a tournament, and **3,000**" in await room.do(admin, "club log")
    assert await room.chips(admin, bob, cy) == [(10_000, 0)] * 3


async def test_a_suspended_host_hands_over_and_a_bystander_has_no_say(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await begin_tournament(room, ann, bob, cy)
    await room.admin.slash(room.channel, "club suspend", member=ann, reason="x")
    assert "only if all who entered agree" in await room.do(dee, "tournament cancel")
    assert "Only the host, bob" in await room.do(dee, "table pause")


async def test_a_suspended_player_plays_no_later_hand_by_plans_or_commands(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await begin_tournament(room, ann, bob, cy)
    await room.admin.slash(room.channel, "club suspend", member=bob, reason="x")
    await room.play((cy, "fold"), (ann, "call"), (bob, "fold"))
    assert room.read().hand == 2
    await room.do(bob, "cards")
    assert "Call any" not in buttons(room.panel(bob))
    await room.do(cy, "cards")
    stale = buttons(room.panel(cy))["Call any"]
    assert said(await room.press(bob, stale)).refusal == "away"
    assert (await room.do(bob, "call")).refusal == "away"
    await room.play((ann, "allin"))
    assert "bob" in room.read().folded


async def test_one_that_is_left_paused_for_a_day_pays_by_the_stacks(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await begin_tournament(room, ann, bob, cy, holes=("5h 4d", "Ah Ad", "Kh Kd"))
    await room.play((cy, "fold"))
    await room.do(ann, "table pause")
    await room.all_in(ann, bob)
    await room.wait(24 * 3600 + 5)
    assert await room.chips(ann, bob, cy) == [(9000, 0), (11_000, 0), (10_000, 0)]


async def test_a_host_who_is_drawing_dead_cannot_cancel(room):
    ann, bob = room.ann, room.bob
    await begin_tournament(room, ann, bob, holes=("5h 4d", "9s 9d"))
    await room.restart_with_pauses()
    await room.do(ann, "tournament cancel")
    question = room.last_private(ann)
    await room.all_in(bob, ann)
    while room.read().street != "turn":
        await room.wait(1)
    assert "shows" in room.read()
    await room.click(ann, "Yes, cancel it", question)
    await room.wait(30)
    assert await room.chips(ann, bob) == [(9000, 0), (11_000, 0)]


async def test_a_yes_to_cancelling_lapses_as_soon_as_the_hand_moves_on(room):
    ann, bob = room.ann, room.bob
    await begin_tournament(room, ann, bob, holes=("5h 4d", "9s 9d"))
    await room.restart_with_pauses()
    assert "To cancel, ann must" in await cancel(room, bob)
    await room.all_in(bob, ann)
    while room.read().street != "turn":
        await room.wait(1)
    assert "To cancel, bob must" in await cancel(room, ann)
    await room.wait(30)
    assert await room.chips(ann, bob) == [(9000, 0), (11_000, 0)]


async def test_an_add_on_saves_nobody_who_is_all_in_and_beaten(room):
    ann, bob = room.ann, room.bob
    options = {"addon": True, "length": "15m", "level": "1m"}
    await begin_tournament(room, ann, bob, holes=("5h 4d", "9s 9d"), **options)
    await room.restart_with_pauses()
    for member in (bob, ann) * 4:
        await room.wait(40)
        await room.play((member, "raise", "min"))
    await room.all_in(bob, ann)
    while room.read().street != "turn":
        await room.wait(1)
    assert "You're all-in" in await room.do(ann, "tournament addon")
    await room.wait(30)
    assert await room.chips(ann, bob) == [(9000, 0), (11_000, 0)]


@pytest.mark.parametrize("in_time", [True, False])
async def test_the_add_on_waits_for_a_player_whose_all_in_outlasts_the_break(room, in_time):
    ann, bob = room.ann, room.bob
    options = {"addon": True, "length": "15m", "level": "1m"}
    await begin_tournament(room, ann, bob, **options)
    member, other = bob, ann
    for _ in range(room.view().tournament.planned.addon_until // 35):
        await room.wait(35)
        await room.play((member, "raise", "min"))
        member, other = other, member
    await room.play((member, "allin"))
    assert "You're all-in" in await room.do(member, "tournament addon")
    await room.wait(40)
    await room.play((other, "fold"))
    assert "break for the add-on is over" in await room.do(other, "tournament addon")
    await room.restart()
    if in_time:
        assert "You pay 1,000" in said(await room.click(member, "Add on for 1,000"))
    else:
        await room.wait(200)
        assert "break for the add-on is over" in await room.do(member, "tournament addon")
    assert "Add on for 1,000" not in buttons(room.table)


async def test_a_full_table_does_not_start_hours_late(room):
    ann, bob = room.ann, room.bob
    await room.do(ann, "tournament open", start="in 30m", seats=2)
    for member in (ann, bob):
        await room.do(member, "tournament register")
    await room.gateway("shard_disconnect")
    await room.wait(6 * 3600)
    await room.gateway("shard_resumed")
    await room.wait(1)
    assert room.hands_dealt == 0


async def test_a_suspension_wins_nobody_a_pot(room):
    admin, bob = room.admin, room.bob
    await begin_tournament(room, admin, bob, holes=("5h 4d", "Ah Ad"))
    await room.play((bob, "raise", 20_000), (admin, "allin"))
    await admin.slash(room.channel, "club suspend", member=bob, reason="x", length="1min")
    assert room.hands_dealt == 1 and room.read(room.hand(1)).to_act == "bob"


async def test_going_away_drops_a_plan(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await begin_tournament(room, ann, bob, cy)
    await plan(room, ann, "Call any")
    assert "hands are folded" in await room.do(ann, "table leave")
    await room.play((cy, "allin"))
    assert "ann" in room.read().folded


async def test_the_last_player_cannot_skip_the_reentry_minute_by_a_deal_with_nobody(room):
    ann, bob = room.ann, room.bob
    await begin_tournament(room, ann, bob, holes=("Ah Ad", "5h 4d"), reentries=1)
    await room.do(ann, "tournament chop")
    await room.all_in(bob, ann)
    assert "It ends in a minute" in room.read()
    assert "Accept the deal" not in buttons(room.table)


async def test_deletion_after_a_tournament_leaves_no_trace(room):
    zelda = room.guild.add_member(room.env.create_user(NAMES[0], global_name=NAMES[1]))
    ann, bob = room.ann, room.bob
    await begin_tournament(room, ann, zelda, bob, holes=("Ah Ad", "5h 4d", "Kh Kd"), bounty=True)
    await room.do(zelda, "tournament chop")
    await room.all_in(bob, ann, zelda)
    await delete(room, zelda)
    assert traces(room, zelda.id, *NAMES[:2]) == []


async def test_everyone_is_called_when_a_tournament_fills(room):
    ann, bob = room.ann, room.bob
    await room.do(ann, "tournament open", seats=2)
    await room.do(ann, "tournament register")
    await room.wait(3600)
    await room.do(bob, "tournament register")
    loud = [m for m in room.dms(ann) if not m.flags.silent]
    assert loud or any(f"<@{ann.id}>" in room.read(post) for post in room.posts)


async def test_a_tournament_that_waits_to_fill_outlasts_an_afternoon(room):
    await room.do(room.ann, "tournament open")
    await room.do(room.ann, "tournament register")
    await room.wait(2 * 3600 + 5)
    assert not room.read().closed


async def test_history_marks_tournament_chips(room):
    ann, bob = room.ann, room.bob
    await begin_tournament(room, ann, bob, holes=("Ah Ad", "5h 4d"))
    await room.all_in(bob, ann)
    assert "tournament" in (await room.do(bob, "history")).lower()


async def test_a_deal_before_any_play_gives_nobody_a_title(room):
    ann, players = room.ann, (room.ann, room.bob, room.cy)
    await begin_tournament(room, *players)
    await room.do(ann, "tournament chop")
    await room.do(room.admin, "club void", reason="x")
    # The void is announced as the table is posted, and either may come last.
    table, _ping = [post for post in room.posts if "Accept the deal" in buttons(post)]
    for player in players:
        await room.click(player, "Accept the deal", table)
    assert room.read().before_the_league.count("`1.`") == 3 and "🏆" not in room.read()


async def test_a_tournament_days_ahead_is_played_though_nobody_has_touched_its_table(room):
    await room.do(room.ann, "tournament open", start="in 2 days")
    for member in (room.ann, room.bob):
        await room.do(member, "tournament register")
    await room.wait(2 * 86400 + 30)
    assert room.hands_dealt == 1 and room.view().playing


@pytest.mark.parametrize(
    ("all_in", "buyin", "enters"), [(5, "1000", False), (4, "1000", True), (5, "0", True)]
)
async def test_nobody_registers_late_straight_into_the_money(room, all_in, buyin, enters):
    members, late = crowd(room, 6), room.member("zed")
    await room.do(members[0], "tournament open", buyin=buyin, reentries=1)
    for member in members:
        await room.do(member, "tournament register")
    room.rng.coming.append({5: "As"})
    room.stack("Ah Ad", "Kh Kd", "Qh Qd", "Th Td", "8h 8d", "6h 6d", board=DRY)
    await room.do(members[0], "table start")
    await finish_hand(room, room.channel, members, all_in=members[:all_in])
    seated = {seat.player.id for seat in room.view().seats}
    assert len(seated) == 7 - all_in
    answer = await room.do(late, "tournament register")
    assert answer.registered if enters else "win a prize without playing" in answer
    out = next(member for member in members if member.id not in seated)
    assert (await room.do(out, "tournament register")).registered


async def test_an_admin_cannot_suspend_an_opponent_until_one_of_them_is_out(room):
    admin, bob, cy = room.admin, room.bob, room.cy
    await begin_tournament(room, bob, admin, cy, holes=("Ah Ad", "5h 4d", "Kh Kd"))
    assert "another admin must" in await room.do(admin, "club suspend", member=bob, reason="x")
    await room.play((cy, "fold"))
    await room.all_in(bob, admin)
    await admin.slash(room.channel, "club suspend", member=bob, reason="x")
    assert "You're suspended" in await room.do(bob, "daily")
