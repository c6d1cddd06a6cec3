"""Where a planned night meets the rest of the club, and what Discord does to it."""

import json

import pytest

from bot.backups.restore import restore
from bot.store.backups import back_up
from bot.store.copy_check import require_sound
from tests.cogs.steps.club import WHY, confirm, delete
from tests.cogs.steps.database import query, traces
from tests.cogs.steps.planning import (
    DAY,
    FRIDAY,
    MINUTE,
    answer,
    card,
    cards,
    deny,
    events,
    now,
    offline_until,
    pings,
    plan,
    replies,
    time_of,
    told,
    until,
)
from tests.cogs.steps.tables import lose_the_channel


async def test_where_there_is_a_table_already_each_night_opens_in_a_thread(room):
    await plan(room, name="One")
    await plan(room, name="Two")
    await until(room, FRIDAY - 2 * MINUTE)
    await room.do(room.bob, "table open", game="goat")
    await until(room, FRIDAY)
    threads = {thread.name: thread.id for thread in room.channel.threads}
    assert {view.channel for view in room.views()} == {room.channel.id, *threads.values()}
    assert told(room, f"**Two** is open in <#{threads['Two']}>")


@pytest.mark.parametrize("cause", ["make a thread", "no longer has tables", "Attach Files"])
async def test_a_night_that_cannot_open_says_why(room, cause):
    await plan(room)
    await until(room, FRIDAY - 2 * MINUTE)
    if cause == "make a thread":
        await room.do(room.bob, "table open", game="goat")
        await deny(room, create_public_threads=True)
    elif cause == "Attach Files":
        await deny(room, attach_files=True)
    else:
        other = room.guild.create_text_channel("other")
        await room.do(room.admin, "club settings", allow_channel=other)
    await until(room, FRIDAY)
    (notice,) = told(room, "I couldn't open")
    assert cause in notice and all(view.game == "goat" for view in room.views())


async def test_a_deleted_card_comes_back_with_its_answers(room):
    posted = await plan(room)
    await answer(room, room.bob, "In")
    room.env.backend.delete_message(room.channel.id, posted.id)
    await room.env.settle()
    assert replies(card(room)) == {"In": "bob"}
    assert events(room)[0].entity_metadata["location"].endswith(str(cards(room)[0].id))


async def test_a_card_that_discord_will_edit_no_more_is_posted_afresh(room):
    posted = await plan(room)
    room.env.inject_error("PATCH", f"/channels/*/messages/{posted.id}", status=429, code=30046)
    await room.do(room.ann, "night change", name="Renamed")
    assert "Renamed" in card(room)


async def test_a_night_goes_with_its_channel(room):
    other = room.guild.create_text_channel("other")
    await plan(room, channel=other, repeat="weekly")
    await lose_the_channel(room, other)
    assert events(room) == [] and "No night" in await room.do(room.ann, "night list")


async def test_when_its_stakes_are_removed_a_night_opens_at_the_default_and_says_so(room):
    await room.do(room.admin, "stakes set", name="high", small_blind="25", big_blind="50")
    await plan(room, kind="tournament", stakes="high")
    await room.click(room.ann, "Host…", cards(room)[0])
    form = await room.click(room.ann, "Entry…", room.last_private(room.ann))
    await room.fill(room.ann, form, {"Buy-in": "8000"})
    await room.do(room.admin, "stakes remove", name="high")
    await until(room, FRIDAY - DAY)
    assert "buy-in 1,000" in card(room) and "removed the stakes" in card(room)
    await until(room, FRIDAY)
    assert room.view().tournament.terms.buyin == 1000 and told(room, "check the buy-in")


@pytest.mark.parametrize("absence", ["suspended", "on a break", "gone"])
async def test_the_first_who_is_in_stands_in_for_a_host_who_cannot_play(room, absence):
    await plan(room)
    for member, label in ((room.ann, "In"), (room.cy, "Maybe"), (room.bob, "In")):
        await answer(room, member, label)
    if absence == "suspended":
        await room.do(room.admin, "club suspend", member=room.ann, **WHY)
    elif absence == "on a break":
        await room.do(room.ann, "account break", length="7d")
        await confirm(room, room.ann)
        assert "on a break" in await answer(room, room.ann, "Maybe")
    else:
        room.guild.remove_member(room.ann)
    await until(room, FRIDAY)
    assert room.view().host.id == room.bob.id
    assert absence == "gone" or pings(room, "take a seat") == [{room.bob.id, room.cy.id}]


async def test_with_nobody_to_stand_in_it_does_not_open(room):
    await plan(room)
    room.guild.remove_member(room.ann)
    await until(room, FRIDAY)
    assert room.views() == [] and told(room, "can stand in")


async def test_a_member_can_export_their_nights_and_deleting_takes_them_off_every_card(room):
    zelda = room.member("zelda_q")
    await plan(room, name="Theirs")
    await answer(room, zelda, "In")
    await plan(room, zelda, name="Queen Z's birthday", repeat="weekly")
    await answer(room, room.bob, "In")
    ((_, text),) = (await room.do(zelda, "account export")).files
    (own,) = json.loads(text)["servers"]
    assert [one["name"] for one in own["plans"]] == ["Queen Z's birthday"]
    assert [one["answer"] for one in own["plan_answers"]] == ["in"]
    await delete(room, zelda)
    assert "Theirs" in card(room) and replies(card(room)) == {}
    assert pings(room, "is cancelled") == [{room.bob.id}] and len(events(room)) == 1
    assert not told(room, "zelda") and not told(room, "Queen Z")
    assert traces(room, zelda.id, "zelda_q", "Queen Z") == []


async def test_a_servers_nights_are_purged_with_it(room):
    await plan(room, repeat="weekly")
    await answer(room, room.bob, "In")
    room.env.backend.remove_guild(room.guild.id)
    await room.env.settle()
    await room.sleep(31 * DAY)
    await room.wait(MINUTE)
    assert query(room, "SELECT id FROM plans UNION SELECT plan FROM plan_answers") == []


async def test_a_restored_copy_repeats_no_reminder_and_revives_no_night(room, tmp_path):
    await plan(room, name="Kept")
    await answer(room, room.bob, "In")
    await plan(room, name="Dropped")
    await back_up(room.settings.database, tmp_path / "copy.db", require_sound)
    await room.do(room.ann, "night cancel", night="Dropped")
    await until(room, FRIDAY - DAY)
    await room.env.bot.close()
    await restore(tmp_path / "copy.db", room.settings.database, room.clock)
    await room.restart()
    assert len(pings(room)) == 1 and replies(card(room)) == {"In": "bob"}
    await until(room, FRIDAY)
    assert len(room.views()) == 1


async def test_a_post_that_discord_fails_is_made_once_it_can_be(room):
    players = room.guild.create_role("players", mentionable=True)
    posts = f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", posts, status=503)
    assert "keep trying" in await room.do(room.ann, "night plan", when="fri 8pm", role=players)
    await room.wait(MINUTE)
    assert time_of(card(room)) == FRIDAY and pings(room, kind="roles")[-1] == {players.id}
    await answer(room, room.bob, "In")
    room.env.inject_error("POST", posts, status=503, times=2)
    await until(room, FRIDAY - DAY)
    await room.wait(5 * MINUTE)
    assert len(told(room, "A reminder")) == 1


async def restart_as_if_unsaved(room, state):
    """As after a crash between a post and the commit that notes it."""
    await room.env.bot.close()
    query(room, f"UPDATE plans SET state = {state}, due = 0, shown = 0")
    room.env.backend.advance_clock(10 * MINUTE)
    await room.restart()


async def test_a_reminder_that_a_crash_left_in_doubt_is_not_posted_again(room):
    await plan(room)
    await answer(room, room.bob, "In")
    await until(room, FRIDAY - DAY)
    tried = f"json_set(state, '$.notice', 'reminder', '$.notice_tried', {FRIDAY - DAY})"
    await restart_as_if_unsaved(room, tried)
    assert len(told(room, "A reminder")) == 1


async def test_a_card_and_an_event_that_a_crash_left_in_doubt_are_found_again(room):
    await plan(room, role=room.guild.create_role("players", mentionable=True))
    await restart_as_if_unsaved(room, "json_remove(state, '$.posts')")
    assert len(cards(room)) == len(events(room)) == len(pings(room, kind="roles")) == 1
    await room.do(room.ann, "night cancel")
    assert cards(room) == events(room) == []


async def end_outage(room):
    room.env.backend.faults.clear()
    await offline_until(room, now(room) + 10 * MINUTE)


async def test_without_the_channels_history_no_post_is_lost_to_a_long_outage(room):
    await deny(room, read_message_history=True)
    players = room.guild.create_role("players", mentionable=True)
    posts = f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", posts, status=503, times=None)
    assert "keep trying" in await room.do(room.ann, "night plan", when="fri 8pm", role=players)
    assert cards(room) == []
    tries = len(pings(room, kind="roles"))
    await end_outage(room)
    assert len(cards(room)) == 1 and pings(room, kind="roles")[tries:] == [{players.id}]
    await answer(room, room.bob, "In")
    room.env.inject_error("POST", posts, status=503, times=None)
    await until(room, FRIDAY - DAY)
    assert not told(room, "A reminder")
    await end_outage(room)
    assert len(told(room, "A reminder")) == 1
