"""One member cannot spoil the club for the rest."""

import discord
import pytest

from tests.cogs.steps.club import delete
from tests.cogs.steps.goat import two_for_a_wager, vote_to_abandon
from tests.cogs.steps.poker import crowd
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, said


async def test_a_tournament_with_nobody_present_waits_after_an_orbit(room):
    players = room.ann, room.bob, room.cy
    await begin_tournament(room, *players)
    for member in players:
        await room.do(member, "table sitout")
    await room.wait(3600)
    assert room.hands_dealt == 4 and room.read().everyone_away
    await room.restart()
    assert room.hands_dealt == 4
    await room.click(room.ann, "I'm back")
    assert room.hands_dealt > 4 and (await room.do(room.ann, "tournament status")).level == 1


async def test_a_member_hosts_three_tables_and_walking_away_frees_none(room):
    ann = room.ann
    await room.seat(ann)
    await room.do(ann, "table leave")
    await room.do(ann, "tournament open", thread=True, start="in 6 days")
    await room.do(ann, "table open", game="goat", thread=True, practice=True)
    await room.restart()
    assert "already have 3" in await room.do(ann, "table open", game="holdem", thread=True)
    assert len(room.channel.threads) == 2
    for _ in range(4):
        assert (await room.do(room.admin, "table open", game="holdem", thread=True)).opened
    await room.do(room.bob, "table join")
    assert (await room.do(ann, "table open", game="holdem", thread=True)).opened


async def test_the_tables_of_one_split_count_as_one(room):
    members = crowd(room, 9)
    await room.seat(*members)
    await room.do(room.ann, "table split", game="goat")
    for thread in room.channel.threads:
        for member in members:
            await room.do(member, "table leave", thread)
    answers = [await room.do(room.ann, "table open", game="goat", thread=True) for _ in range(3)]
    assert [answer.opened for answer in answers] == [True, True, False]


async def test_a_suspended_hosts_unstarted_tables_close_and_pay_everyone_back(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob)
    other = room.guild.create_text_channel("other")
    await room.do(ann, "tournament open", other, start="in 6 days")
    await room.do(bob, "tournament register", other)
    await room.admin.slash(room.channel, "club suspend", member=ann, reason="spam")
    assert await room.chips(ann, bob) == [(10_000, 0)] * 2
    assert (await room.do(bob, "table list")).no_tables


@pytest.mark.parametrize(
    ("kind", "command", "sign"),
    [
        ("table", "table start", "**Hand 1**"),
        ("table", "table close", "The table is closed"),
        ("tournament", "tournament start", "**Hand 1**"),
        ("tournament", "tournament cancel", "The table is closed"),
    ],
)
async def test_seated_players_stand_in_for_a_host_who_never_sat_and_has_gone(
    room, kind, command, sign
):
    await room.do(room.ann, f"{kind} open", game="holdem")
    for member in (room.bob, room.cy):
        await room.do(member, "table join")
    await room.wait(400)
    await room.do(room.ann, "table show")
    await room.wait(400)
    assert "stays away for ten minutes" in await room.do(room.bob, command)
    await room.wait(201)
    assert (await room.do(room.member("dee"), command)).refusal == "not the host"
    await room.do(room.bob, command)
    assert any(sign in room.read(post) for post in room.posts)


async def test_a_kicked_player_stays_out_until_the_host_lets_them_back(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, practice=True)
    assert (await room.do(ann, "table kick", member=bob)).offers("Let them back")
    await delete(room, bob)
    await room.restart()
    assert said(await room.click(bob, "Join")).refusal == "kicked"
    assert (await room.do(bob, "table allow", member=bob)).refusal == "not the host"
    await room.do(ann, "table allow", member=bob)
    assert (await room.do(bob, "table join")).seated


async def test_a_kick_also_holds_in_a_tournament_and_on_a_waiting_list(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.seat(ann, cy, seats=2)
    other = room.guild.create_text_channel("other")
    await room.do(ann, "tournament open", other)
    for channel in (room.channel, other):
        await room.do(bob, "table join", channel)
        await room.do(ann, "table kick", channel, member=bob)
        assert (await room.do(bob, "table join", channel)).refusal == "kicked"


async def test_the_list_leaves_out_tables_in_channels_that_the_asker_cannot_see(room):
    hidden = room.guild.create_text_channel(
        "staff",
        overwrites={
            room.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            room.admin: discord.PermissionOverwrite(view_channel=True),
            room.env.bot.user: discord.PermissionOverwrite(view_channel=True),
        },
    )
    await room.env.settle()
    await room.do(room.admin, "table open", hidden, game="holdem")
    assert f"<#{hidden.id}>" in await room.do(room.admin, "table list")
    assert (await room.do(room.ann, "table list")).no_tables


async def test_a_split_keeps_the_limit_the_clock_and_the_seats(room):
    members = crowd(room, 14)
    await room.seat(*members[:6], seats=6, limit="fixed-limit")
    await room.set_rules(room.ann, Clock="2 minutes", Showdown="Muck")
    for member in members[6:]:
        await room.do(member, "table join")
    assert "into 3 tables" in await room.do(room.ann, "table split", game="holdem")
    assert room.read().count("of 6 seats") == len(room.channel.threads) == 3
    for thread in room.channel.threads:
        text = await room.do(room.ann, "table settings", thread)
        assert all(fact in str(text).lower() for fact in ("fixed", "2 minutes", "muck")), text
        assert "Fixed-limit" in room.read(thread.last_message)


async def test_a_split_keeps_goats_target(room):
    members = crowd(room, 6)
    await room.seat(*members[:4], game="goat")
    await room.set_rules(room.ann, Target="300")
    for member in members[4:]:
        await room.do(member, "table join")
    await room.do(room.ann, "table split", game="goat")
    assert ["to 300" in room.read(t.last_message) for t in room.channel.threads] == [True, True]


async def test_after_a_split_that_fails_the_table_deals_on(room):
    members = crowd(room, 5)
    await room.start(*members)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/threads", status=403, code=50013)
    assert "couldn't make a thread" in await room.do(room.ann, "table split", game="goat")
    await room.play(*((member, "fold") for member in [*members[2:], members[0]]))
    assert "Fold" in buttons(room.hand(2))


@pytest.mark.parametrize("kind", ["in a hand", "alone", "tournament"])
async def test_a_host_whom_an_admin_kicks_cannot_let_themselves_back(room, kind):
    ann = room.ann
    if kind == "in a hand":
        await room.start(ann, room.bob)
    elif kind == "alone":
        await room.seat(ann)
    else:
        await room.do(ann, "tournament open")
        await room.do(ann, "tournament register")
    await room.do(room.admin, "table kick", member=ann)
    answer = await room.do(ann, "table allow", member=ann)
    assert "keeps their seat" not in answer and "can join" not in answer


async def test_a_kicked_player_who_finishes_a_wagered_match_plays_no_other(room):
    ann, bob = await two_for_a_wager(room)
    await room.do(bob, "table sitout")
    assert (await room.do(ann, "table kick", member=bob)).offers("Let them back")
    await room.do(bob, "table leave")
    await room.do(bob, "table join")
    for member in (ann, bob):
        await vote_to_abandon(room, member)
    assert await room.chips(bob) == [(10_000, 0)]
    assert "not seated" in await room.do(bob, "table sitout")


async def test_leaving_first_does_not_keep_a_player_from_being_kicked(room):
    await room.seat(room.ann, room.bob)
    await room.do(room.bob, "table leave")
    await room.do(room.ann, "table kick", member=room.bob)
    assert "stay out until" in await room.do(room.bob, "table join")


async def test_splitting_again_and_again_passes_no_limit_on_tables(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="holdem", practice=True)
    channel = room.channel
    for _ in range(8):
        for _ in range(3):
            await room.do(ann, "table addbot", channel)
        if "split into" not in await room.do(ann, "table split", channel, game="goat"):
            break
        (channel,) = [
            t for t in room.channel.threads[-2:] if "**ann**" in room.read(t.history()[0])
        ]
        await room.do(ann, "table game", channel, game="holdem")
        await room.do(bob, "table join", channel)
        await room.wait(11)
    assert (await room.do(room.cy, "table list")).count("<#") <= 6


async def test_a_tournament_that_lost_its_host_is_not_a_bystanders_to_cancel(room):
    ann = room.ann
    await room.do(ann, "tournament open", start="in 2h")
    await room.do(ann, "account break", length="1 day")
    await room.click(ann, "Yes, take a break", room.private(ann)[-1])
    for member in (room.bob, room.cy):
        await room.do(member, "tournament register")
    assert "Cancelled" not in await room.do(room.member("dee"), "tournament cancel")


async def test_a_suspended_substitute_who_has_timed_out_cannot_substitute_again(room):
    ann, bob = await two_for_a_wager(room)
    await room.do(bob, "table leave")
    await room.click(room.cy, "Substitute")
    for _ in range(200):
        view = room.view()
        dealt = view.playing and room.cy.id in [player.id for player in view.hand.players]
        if dealt and view.match.needs_substitute:
            break
        await room.wait(16)
        if any(seat.away for seat in room.view().seats if seat.player.id == ann.id):
            await room.do(ann, "table back")
    table = room.table
    await room.do(room.admin, "club suspend", member=room.cy, reason="a test")
    assert said(await room.click(room.cy, "Substitute", table)).refusal == "suspended"
