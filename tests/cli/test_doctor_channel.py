"""`homegame doctor --channel`, as a real process against the stand-in."""

import argparse
import asyncio
import signal

import discord
import pytest
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.http import dispatch

from bot.app import create_bot
from bot.cli.doctor_channel import channel_id
from bot.settings import Settings
from tests.process.limits import Limit
from tests.process.member import Member
from tests.standin import TOKEN, answer, until

KINDS = discord.ChannelType


@pytest.fixture
async def owner(standin, tmp_path):
    """Of an application that the doctor's other checks find nothing wrong with."""
    async with create_bot(Settings(database=tmp_path / "unused.db")) as bot:
        path = f"/applications/{standin.backend.application_id}/commands"
        dispatch(standin.backend, "PUT", path, json=await bot.load_commands())
    standin.backend.create_channel(standin.guild.id, "general")
    # Waiting out the usual limit would add half a minute to each test.
    standin.rest.limits.per_channel = Limit(100, 1)
    member = Member(standin, "Olive")
    standin.rest.application["owner"] = user_payload(standin, member)
    return member


@pytest.fixture
def sent(standin):
    """Every message as it was posted, and as each edit left it."""
    seen = []

    def note(event, payload):
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and not payload["type"]:
            seen.append(payload | {"edit": event == "MESSAGE_UPDATE"})

    standin.backend.subscribers.append(note)
    return seen


def user_payload(standin, member):
    return dict(serializers.user_payload(standin.backend.get_user(member.id)))


def channel(standin, name="poker", kind=KINDS.text, **permissions):
    made = standin.backend.create_channel(standin.guild.id, name, type=kind.value)
    allow, deny = discord.PermissionOverwrite(**permissions).pair()
    made.overwrites.append(Overwrite(standin.guild.id, 0, allow.value, deny.value))
    return made


def refuse(standin, method, path, code, status=403, times=1):
    async def refusal():
        return answer({"code": code, "message": "No."}, status)

    standin.intercept(method, path, refusal, times)


def stall(standin, method, path, carried_out=True):
    """The next such request is not answered until the second event is set."""
    reached, go_on = asyncio.Event(), asyncio.Event()

    async def wait():
        reached.set()
        await go_on.wait()

    standin.intercept(method, path, wait, carried_out=carried_out)
    return reached, go_on


def messages(standin):
    return [message for held in standin.backend.messages.values() for message in held.values()]


def threads(standin):
    return [one for one in standin.backend.channels.values() if one.is_thread]


def faults(report):
    """Each with its remedy."""
    lines = report.splitlines()
    return [f"{line} {lines[at + 1].strip()}" for at, line in enumerate(lines) if "FAULT" in line]


async def start(standin, folder, given):
    return await standin.launch(folder, "doctor", "--channel", str(given))


async def ended(process, status):
    assert await process.exit_status() == status, process.log
    assert TOKEN not in process.log and "Traceback" not in process.log, process.log
    return process.log


async def doctor(standin, folder, given, status):
    return await ended(await start(standin, folder, given), status)


async def test_each_kind_is_posted_edited_and_deleted_in_three_places(standin, folder, owner, sent):
    poker = channel(standin, manage_threads=False)
    link = f"https://discord.com/channels/{standin.guild.id}/{poker.id}"

    report = await doctor(standin, folder, link, 0)

    (thread,) = threads(standin)
    for place in (poker.id, thread.id, standin.backend.dm_channels[owner.id]):
        there = [one for one in sent if int(one["channel_id"]) == place]
        posts, edits = ([one for one in there if one["edit"] == edit] for edit in (False, True))
        assert [one["id"] for one in posts] == [one["id"] for one in edits]
        for picture, long, file, *_ in (posts, edits):
            assert picture["attachments"][0]["description"] and picture["components"]
            assert len(long["embeds"]) == 2
            assert file["attachments"][0]["filename"] == "sample.txt"
        if place in (poker.id, thread.id):
            ping, menu = posts[3:]
            assert [int(user["id"]) for user in ping["mentions"]] == [owner.id]
            assert menu["components"][0]["components"][0]["type"] == 8
        else:
            assert "Your cards" in posts[0]["content"]
    assert report.count("posted and edited") == 13 and report.endswith("All is well.")
    assert not messages(standin) and not list(folder.iterdir()) and not standin.identifies
    assert thread.thread_metadata.archived
    assert "takes Manage Threads" in report and f"/{thread.id}" in report


async def test_it_writes_to_a_teams_owner_and_deletes_its_thread_if_it_may(
    standin, folder, owner, sent
):
    team = {"id": "7", "name": "Us", "icon": None, "members": [], "owner_user_id": str(owner.id)}
    made_up = user_payload(standin, owner) | {"id": "7", "username": "team7"}
    standin.rest.application |= {"team": team, "owner": made_up}

    await doctor(standin, folder, channel(standin, manage_threads=True).id, 0)

    assert int(sent[-1]["channel_id"]) == standin.backend.dm_channels[owner.id]
    assert not threads(standin) and not messages(standin)


async def test_it_reports_what_play_would_go_on_without(standin, folder, owner):
    poker = channel(standin, attach_files=False, embed_links=False, create_public_threads=False)
    refuse(standin, "POST", f"/channels/{standin.backend.get_dm_channel(owner.id).id}/*", 50007)

    picture, long, file, thread, dm = faults(await doctor(standin, folder, poker.id, 1))

    assert "a table" in picture and "refused the upload" in picture and "Attach Files" in picture
    assert "dropped the embeds" in long and "Embed Links" in long
    assert "a file" in file and "Attach Files in #poker" in file
    assert "refused a thread" in thread and "Create Public Threads" in thread
    assert "DMs are closed" in dm
    assert not messages(standin)


async def test_a_place_that_takes_no_message_is_one_fault(standin, folder, owner):
    poker = channel(standin, send_messages=False, send_messages_in_threads=False)
    refuse(standin, "POST", "/users/@me/channels", 20026)

    there, thread, dm = faults(await doctor(standin, folder, poker.id, 1))

    assert "Allow the bot Send Messages in #poker" in there
    assert "Allow the bot Send Messages in Threads in #poker" in thread
    assert "flagged the bot as spam" in dm
    assert not messages(standin)


async def test_after_failed_steps_it_removes_what_it_can_and_links_the_rest(standin, folder, owner):
    poker = channel(standin)
    refuse(standin, "POST", f"/channels/{poker.id}/messages", 20009, 400)
    refuse(standin, "PATCH", f"/channels/{poker.id}/messages/*", 0, 503)
    refuse(standin, "DELETE", f"/channels/{poker.id}/messages/*", 0, 503)
    refuse(standin, "POST", f"/channels/{poker.id}/threads", 160006, 400)

    picture, edit, delete, thread, left = faults(await doctor(standin, folder, poker.id, 1))

    assert "explicit content" in picture and "active threads" in thread
    assert "could not be edited" in edit and "could not be deleted" in delete
    (stayed,) = messages(standin)
    assert f"/{standin.guild.id}/{poker.id}/{stayed.id} Delete it by hand" in left


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_during_a_request_leaves_nothing_behind(standin, folder, owner, number):
    poker = channel(standin, manage_threads=True)
    last = "threads" if number == signal.SIGTERM else "messages"
    reached, go_on = stall(standin, "POST", f"/channels/{poker.id}/{last}")
    process = await start(standin, folder, poker.id)
    await until(reached.is_set)

    stopping = asyncio.create_task(process.stop(number))
    await process.says("Removing the samples")
    assert messages(standin)
    go_on.set()
    await stopping

    assert "All is well" not in await ended(process, 130)
    assert not messages(standin) and not threads(standin) and not standin.backend.dm_channels


async def test_a_second_signal_stops_it_at_once_and_it_says_what_stays(standin, folder, owner):
    poker = channel(standin)
    reached, _ = stall(standin, "PATCH", f"/channels/{poker.id}/messages/*")
    process = await start(standin, folder, poker.id)
    await until(reached.is_set)

    first = asyncio.create_task(process.stop(signal.SIGINT))
    await process.says("Ctrl-C again")
    await asyncio.gather(first, process.stop(signal.SIGINT))

    (stayed,), (left,) = messages(standin), faults(await ended(process, 130))
    assert f"/{poker.id}/{stayed.id}" in left


async def test_beside_a_table_no_sample_or_tap_on_one_touches_it(standin, folder, owner):
    poker = channel(standin)
    bot = await standin.launch(folder)
    await bot.says("Connected as")
    await owner.type(poker.id, "table open", game="holdem").answered()
    await until(lambda: any(not one.is_ephemeral for one in messages(standin)))
    (table,) = [one for one in messages(standin) if not one.is_ephemeral]
    before = table.content
    reached, go_on = stall(standin, "DELETE", f"/channels/{poker.id}/messages/*", False)
    process = await start(standin, folder, poker.id)
    await until(reached.is_set)

    samples = [one for one in messages(standin) if "homegame doctor" in one.content]
    taps = [(one, item) for one in samples for row in one.components for item in row["components"]]
    assert "Join" in [item.get("label") for _, item in taps]
    for sample, item in taps:
        said = await owner.tap(sample, item["custom_id"]).answered()
        assert said.content == "That table has closed."
    go_on.set()

    await ended(process, 0)
    assert [(one.id, one.content) for one in messages(standin) if not one.is_ephemeral] == [
        (table.id, before)
    ]
    assert len(standin.identifies) == 1


@pytest.mark.parametrize("kind", [KINDS.voice, KINDS.public_thread])
async def test_a_voice_chat_or_a_thread_is_tried_with_no_new_thread(
    standin, folder, owner, sent, kind
):
    if kind is KINDS.voice:
        place = channel(standin, kind=kind, connect=True)
    else:
        parent = channel(standin, send_messages=False)
        place = standin.backend.create_thread(parent.id, "Friday", owner.id)
    before = messages(standin), threads(standin)

    report = await doctor(standin, folder, f"<#{place.id}>", 0)

    assert sum(int(one["channel_id"]) == place.id for one in sent) == 10
    assert "no threads" in report and (messages(standin), threads(standin)) == before


async def test_an_id_that_is_no_place_for_a_table_gets_its_cause(standin, folder, owner, sent):
    category, poker = channel(standin, "Games", KINDS.category), channel(standin)
    poker.parent_id = category.id
    causes = {
        standin.guild.id: "is the server Friday night",
        category.id: f"a category, and not a channel. Give one of its channels, such as {poker.id}",
        channel(standin, "ideas", KINDS.forum).id: "#ideas is a forum",
        channel(standin, "staff", view_channel=False).id: "View Channel",
        standin.backend.get_dm_channel(owner.id).id: "is a DM",
        owner.id: "Discord knows no channel",
    }
    for given, cause in causes.items():
        (fault,) = faults(await doctor(standin, folder, given, 1))
        assert cause in fault
    assert not sent


@pytest.mark.parametrize(
    "typed",
    [
        " 56 ",
        "#56",
        "<#56>",
        "'<#56>'",
        "https://discord.com/channels/12/56",
        "<https://ptb.discord.com/channels/12/56/78>",
        "discordapp.com/channels/12/56/?x=1",
        "https://discord.com/channels/12/34/threads/56",
        "https://discord.com/channels/56",
    ],
)
def test_a_channel_can_be_given_as_people_copy_it(typed):
    assert channel_id(typed) == 56


@pytest.mark.parametrize(
    "typed", ["", "0", "#poker", "<@56>", "9" * 19, "https://discord.com/channels/@me", "5 6"]
)
def test_anything_else_is_told_how_to_copy_a_link(typed):
    with pytest.raises(argparse.ArgumentTypeError, match="Copy Link"):
        channel_id(typed)
