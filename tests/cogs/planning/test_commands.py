"""What `/night` refuses, and changing, cancelling and listing nights."""

import discord

from tests.cogs.steps.club import confirm
from tests.cogs.steps.planning import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    answer,
    card,
    cards,
    deny,
    now_reads,
    pings,
    plan,
    public,
    time_of,
    told,
    until,
    utc,
)
from tests.room import buttons, said


async def refused(room, host=None, when="fri 8pm", **options):
    before = len(public(room))
    cause = await room.do(host or room.ann, "night plan", when=when, **options)
    assert len(public(room)) == before
    return cause


async def test_bad_input_gets_a_private_answer_that_names_the_cause(room):
    for options, cause in (
        ({"when": "2025-12-31 20:00"}, "has passed"),
        ({"when": "2027-01-05 20:00"}, "up to a year ahead"),
        ({"when": "in 400 days"}, "up to a year ahead"),
        ({"when": "when full"}, "Try fri 8pm"),
        ({"when": "friday"}, "time of day"),
        ({"name": "x" * 61}, "up to 60 characters"),
        ({"stakes": "nosebleed"}, "no stakes called"),
        ({"game": "goat", "kind": "tournament"}, "one card game"),
        ({"game": "dealers-choice", "kind": "tournament"}, "one card game"),
    ):
        assert cause in await refused(room, **options)
    assert "No night is planned" in await room.do(room.ann, "night cancel")
    await plan(room, when="2026-12-31 20:00")
    assert time_of(card(room)) == utc(2026, 12, 31, 20)


async def test_a_night_needs_a_channel_for_tables_and_threads_and_a_host_who_may_open_one(room):
    voice = room.guild.create_voice_channel("voice")
    assert "needs threads" in await refused(room, channel=voice)
    no_threads = {room.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    flat = room.guild.create_text_channel("flat", overwrites=no_threads)
    assert "Create Public Threads" in await refused(room, channel=flat)
    await room.do(room.admin, "club suspend", member=room.bob, reason="a test")
    assert (await refused(room, room.bob)).refusal == "suspended"
    await room.do(room.admin, "club settings", allow_channel=flat)
    assert "no tables in that channel" in await refused(room)
    await room.do(room.admin, "club settings", who_opens="admins")
    assert "only admins" in await refused(room)


async def test_a_member_has_three_nights_and_a_server_twenty_five(room):
    for _ in range(3):
        await plan(room)
    assert "already have 3 nights" in await refused(room)
    for _ in range(22):
        await room.do(room.admin, "night plan", when="fri 8pm", name="n" * 60)
    assert "25 nights" in await refused(room, room.admin)
    assert (await room.do(room.bob, "night list")).count("discord.com/channels") == 25


async def test_a_role_is_pinged_once_and_only_if_the_planner_could_ping_it(room):
    quiet = room.guild.create_role("quiet")
    loud = room.guild.create_role("loud", permissions=discord.Permissions(mention_everyone=True))
    backend, everyone = room.env.backend, room.guild.default_role
    granted = backend.get_role(room.guild.id, everyone.id).permissions
    backend.edit_role(
        room.guild.id, everyone.id, {"permissions": granted & ~loud._role.permissions}
    )
    caller = room.member("caller", roles=[loud])
    assert "can't ping the quiet role" in await refused(room, role=quiet)
    assert "never ping everyone" in await refused(room, caller, role=everyone)
    posted = await plan(room, caller, role=quiet, repeat="weekly")
    await answer(room, room.bob, "In")
    await room.do(caller, "night change", when="sat 8pm")
    backend.delete_message(room.channel.id, posted.id)
    await room.env.settle()
    await room.restart()
    assert pings(room, kind="roles") == [{quiet.id}]

    backend.edit_role(room.guild.id, loud.id, {"permissions": 0})
    await room.do(caller, "night cancel")
    await confirm(room, caller, "This one")
    assert card(room) and pings(room, kind="roles") == [{quiet.id}]
    await deny(room, mention_everyone=True)
    backend.edit_role(room.guild.id, loud.id, {"permissions": 1 << 17})
    assert "not allowed to ping" in await refused(room, caller, role=quiet)


async def test_a_move_keeps_the_answers_tells_those_coming_and_resets_the_reminders(room):
    await plan(room)
    await answer(room, room.bob, "In")
    await until(room, FRIDAY - DAY)
    assert (await room.do(room.bob, "night change", when="sun 8pm")).refusal == "not the host"
    assert "something to change" in await room.do(room.ann, "night change")
    await room.do(room.ann, "night change", when="sun 8pm", game="omaha")
    assert pings(room, "has moved") == [{room.bob.id}] and "Omaha" in card(room)
    await until(room, FRIDAY + DAY)
    assert room.views() == [] and len(pings(room, "A reminder")) == 2
    await until(room, FRIDAY + 2 * DAY)
    assert room.view().game == "omaha"


async def test_a_repeat_moves_for_good_unless_only_this_one_is_moved(room):
    await plan(room, repeat="weekly")
    for options, following in (
        ({"when": "today 9pm", "only_this": True}, FRIDAY + 7 * DAY),
        ({"when": "Jan 10 9pm"}, FRIDAY + 15 * DAY + HOUR),
    ):
        await room.do(room.ann, "night change", **options)
        await room.do(room.ann, "night cancel")
        await confirm(room, room.ann, "This one")
        assert time_of(card(room)) == following


async def test_cancelling_a_repeat_asks_whether_this_one_or_all(room):
    first = await plan(room, repeat="fortnightly")
    await answer(room, room.bob, "In")
    assert (await room.do(room.bob, "night cancel")).refusal == "not the host"
    assert "or all of them" in await room.do(room.ann, "night cancel")
    every = buttons(room.last_private(room.ann))["All"]
    await confirm(room, room.ann, "This one")
    assert "is cancelled" in now_reads(room, first) and time_of(card(room)) == FRIDAY + 14 * DAY
    assert pings(room, "is cancelled") == [{room.bob.id}]
    for stale in (every, buttons(first)["In"]):
        assert "is over, or was cancelled" in said(await room.press(room.ann, stale))
    await room.do(room.admin, "night cancel")
    await confirm(room, room.admin, "All")
    await until(room, FRIDAY + 14 * DAY)
    assert cards(room) == [] and room.views() == []


async def test_a_repeat_can_be_ended_while_its_table_plays_on(room):
    await plan(room, repeat="weekly")
    await until(room, FRIDAY)
    assert "already opened" in await room.do(room.ann, "night change", name="x")
    await room.do(room.ann, "night cancel")
    assert "no longer repeats" in await confirm(room, room.ann, "All later")
    assert room.view()
    await room.do(room.ann, "table close")
    await room.wait(2 * MINUTE)
    assert cards(room) == [] and not told(room, "cancelled")


async def test_of_several_nights_one_is_picked_by_suggestion_or_by_name(room):
    for name in ("One", "Two", "Three"):
        await plan(room, name=name)
    assert "could be 3 nights" in await room.do(room.ann, "night cancel")
    assert "No night is called" in await room.do(room.ann, "night cancel", night="Four")
    assert await room.bob.autocomplete(room.channel, "night cancel", "night", "") == []
    (two,) = await room.ann.autocomplete(room.channel, "night cancel", "night", "tw")
    await room.do(room.ann, "night cancel", night=two["value"])
    await room.do(room.ann, "night cancel", night="three")
    assert "**One**" in card(room)


async def test_the_list_leaves_out_nights_in_channels_that_a_member_cannot_see(room):
    hidden = {room.bob: discord.PermissionOverwrite(view_channel=False)}
    staff = room.guild.create_text_channel("staff", overwrites=hidden)
    await plan(room, name="Secret", channel=staff)
    await plan(room, name="Open")
    await answer(room, room.bob, "Maybe")
    listed = await room.do(room.bob, "night list")
    assert "you said Maybe" in listed and "Secret" not in listed
    assert "Secret" in await room.do(room.cy, "night list")
